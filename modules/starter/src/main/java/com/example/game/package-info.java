/** A moon in orbit: one component, one scene and a loop. */
@NullMarked
package com.example.game;

import org.jspecify.annotations.NullMarked;
