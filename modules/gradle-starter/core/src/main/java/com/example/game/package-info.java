/** The game, for any platform. */
@NullMarked
package com.example.game;

import org.jspecify.annotations.NullMarked;
