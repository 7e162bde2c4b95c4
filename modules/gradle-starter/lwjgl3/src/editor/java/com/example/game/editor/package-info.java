/** Starts the editor. Players do not get it. */
@NullMarked
package com.example.game.editor;

import org.jspecify.annotations.NullMarked;
