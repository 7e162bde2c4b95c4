/**
 * The port by which a world's state is captured and restored, and the images that hold it. An image
 * is plain data whose arrays are reused; objects and components pass as {@code Object} because this
 * package lies below their types. <b>Not for users:</b> anything here may change in any release.
 */
@NullMarked
package dev.orrery.world.spi.state;

import org.jspecify.annotations.NullMarked;
