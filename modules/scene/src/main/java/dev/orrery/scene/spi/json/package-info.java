/**
 * Tolerant reading and canonical, atomic writing of JSON. For Orrery's own artifacts, not for
 * users.
 */
@NullMarked
package dev.orrery.scene.spi.json;

import org.jspecify.annotations.NullMarked;
