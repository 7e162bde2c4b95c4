/** The codecs and migrations that a game has bound. */
@NullMarked
package dev.orrery.scene.internal.conversion;

import org.jspecify.annotations.NullMarked;
