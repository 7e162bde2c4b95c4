package dev.orrery.snapshot.net;

/**
 * Says that another player's world differed from this one after the same inputs.
 *
 * @param player the other player
 * @param tick the first tick at which the difference was seen; it may have begun earlier
 * @param checksumHere this world's checksum at that tick
 * @param checksumThere the other player's
 * @since 1.1.0
 */
public record DesyncReport(int player, long tick, long checksumHere, long checksumThere) {}
