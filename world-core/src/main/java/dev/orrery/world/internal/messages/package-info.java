/** Sent messages, posted messages and event channels. */
@NullMarked
package dev.orrery.world.internal.messages;

import org.jspecify.annotations.NullMarked;
