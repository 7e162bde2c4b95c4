/** What only the desktop has. */
@NullMarked
package com.example.game.lwjgl3;

import org.jspecify.annotations.NullMarked;
