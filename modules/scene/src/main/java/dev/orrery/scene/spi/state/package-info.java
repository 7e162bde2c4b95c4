/** Encodes, decodes, copies and compares properties. For Orrery's own artifacts, not for users. */
@NullMarked
package dev.orrery.scene.spi.state;

import org.jspecify.annotations.NullMarked;
