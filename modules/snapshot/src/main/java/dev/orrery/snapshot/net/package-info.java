/**
 * Rollback multiplayer over a transport that the game supplies, and replays. Start at {@link
 * dev.orrery.snapshot.net.RollbackSession}.
 *
 * @since 1.1.0
 */
@NullMarked
package dev.orrery.snapshot.net;

import org.jspecify.annotations.NullMarked;
