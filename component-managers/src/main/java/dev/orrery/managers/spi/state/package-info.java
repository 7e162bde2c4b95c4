/**
 * The port by which the managers' state is captured and restored, and the images that hold it.
 * <b>Not for users:</b> anything here may change in any release.
 */
@NullMarked
package dev.orrery.managers.spi.state;

import org.jspecify.annotations.NullMarked;
