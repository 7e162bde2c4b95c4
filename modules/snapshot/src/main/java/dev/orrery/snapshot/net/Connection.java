package dev.orrery.snapshot.net;

import dev.orrery.snapshot.net.Packet.Checkpoint;
import dev.orrery.snapshot.net.Packet.Run;
import dev.orrery.snapshot.net.Packet.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * One end of the link between the host and a guest. It tracks the other end's tick, and which
 * inputs it has.
 */
final class Connection {
  private static final int REMEMBERED_PACKETS = 1024;

  final long token;

  /** The other end's tick and lead, as of its newest update. */
  long remoteTick = Packet.NO_TICK;

  long remoteLead;

  /** The first tick whose input comes from the guest. */
  long playsFrom = Packet.NO_TICK;

  private final Settings settings;
  private final int remotePlayer;
  private final List<DesyncReport> desyncs;
  private final long[] remoteKnown;

  // The highest sequence number that was accepted, at that number modulo the array's length.
  private final long[] accepted = new long[REMEMBERED_PACKETS];

  private long sent;
  private long newestUpdate;
  private Checkpoint toCompare = Checkpoint.NONE;
  private boolean desynced;

  Connection(Settings settings, int remotePlayer, long token, List<DesyncReport> desyncs) {
    this.settings = settings;
    this.remotePlayer = remotePlayer;
    this.token = token;
    this.desyncs = desyncs;
    this.remoteKnown = new long[settings.players()];
  }

  /** Passes a packet to the handler, unless it is another guest's or has arrived before. */
  PacketResult receive(Packet packet, Supplier<PacketResult> handler) {
    int slot = (int) (packet.sequence() % REMEMBERED_PACKETS);
    if (packet.token() != token) {
      return PacketResult.UNEXPECTED;
    }
    if (accepted[slot] >= packet.sequence()) {
      return PacketResult.DUPLICATE;
    }
    PacketResult result = handler.get();
    if (result == PacketResult.ACCEPTED) {
      accepted[slot] = packet.sequence();
    }
    return result;
  }

  /** Takes all of an update, or none of it. Updates may come in any order. */
  PacketResult apply(long sequence, Update update, Timeline timeline) {
    if (!update.runs().stream().allMatch(run -> timeline.logs.get(run.player()).fits(run))) {
      return PacketResult.UNEXPECTED;
    }
    update.runs().forEach(run -> timeline.logs.get(run.player()).add(run));
    for (int player = 0; player < remoteKnown.length; player++) {
      remoteKnown[player] = Math.max(remoteKnown[player], update.known().get(player));
    }
    if (sequence > newestUpdate) {
      newestUpdate = sequence;
      remoteTick = update.tick();
      remoteLead = update.lead();
      // Keep a checkpoint until this end reaches its tick, or a lagging end would never compare.
      if (toCompare.equals(Checkpoint.NONE)) {
        toCompare = update.checkpoint();
      }
    }
    return PacketResult.ACCEPTED;
  }

  /** Reports the first difference between the two ends' checksums. */
  void compareChecksums(Timeline timeline) {
    if (toCompare.tick() > timeline.confirmed()) {
      return;
    }
    Long here = timeline.checksumAt(toCompare.tick());
    if (here != null && here != toCompare.checksum() && !desynced) {
      desynced = true;
      desyncs.add(new DesyncReport(remotePlayer, toCompare.tick(), here, toCompare.checksum()));
    }
    toCompare = Checkpoint.NONE;
  }

  /** Returns a player's next inputs that the other end lacks, or null if there are none. */
  @Nullable Run missingInputs(Timeline timeline, int player, long notBefore) {
    InputLog log = timeline.logs.get(player);
    long first = Math.max(notBefore, remoteKnown[player]);
    if (first >= log.end()) {
      return null;
    }
    long end = Math.min(log.end(), first + Run.MAX_INPUTS);
    return new Run(player, first, LongStream.range(first, end).mapToObj(log::at).toList());
  }

  /** Sends one update, or more if the runs do not fit into one. */
  void sendUpdates(Timeline timeline, boolean caughtUp, List<Run> runs) {
    List<Run> batch = new ArrayList<>();
    int bytes = 0;
    for (Run run : runs) {
      if (bytes + PacketFormat.bytesOf(run) > PacketFormat.ROOM_FOR_RUNS) {
        sendUpdate(timeline, caughtUp, batch);
        batch.clear();
        bytes = 0;
      }
      batch.add(run);
      bytes += PacketFormat.bytesOf(run);
    }
    sendUpdate(timeline, caughtUp, batch);
  }

  private void sendUpdate(Timeline timeline, boolean caughtUp, List<Run> runs) {
    send(
        new Update(
            timeline.tick(),
            lead(timeline),
            caughtUp,
            playsFrom,
            timeline.newestCheckpoint(),
            timeline.logs.stream().map(InputLog::end).toList(),
            runs));
  }

  boolean hasUpdate() {
    return newestUpdate > 0;
  }

  long lead(Timeline timeline) {
    return hasUpdate() ? timeline.tick() - remoteTick : 0;
  }

  /** Returns whether this end has reached the tick that the other has confirmed. */
  boolean hasCaughtUp(Timeline timeline) {
    return hasUpdate()
        && timeline.tick() >= LongStream.of(remoteKnown).reduce(remoteTick, Math::min);
  }

  boolean isPlaying() {
    return playsFrom != Packet.NO_TICK;
  }

  void send(Packet.Body body) {
    Packet packet =
        new Packet(settings.localPlayer(), remotePlayer, settings.players(), token, ++sent, body);
    settings.transport().send(remotePlayer, PacketFormat.write(packet));
  }
}
