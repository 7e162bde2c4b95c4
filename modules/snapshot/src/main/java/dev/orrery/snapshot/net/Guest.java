package dev.orrery.snapshot.net;

import dev.orrery.snapshot.net.Packet.Chunk;
import dev.orrery.snapshot.net.Packet.Run;
import dev.orrery.snapshot.net.Packet.Update;
import java.security.SecureRandom;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Any player but the host. It fetches the host's snapshot, catches up with the host's tick, and is
 * then told from which tick it plays.
 */
final class Guest implements Peer {
  private static final int MAX_STEPS_PER_FRAME = 8;
  private static final int FRAMES_BETWEEN_ADJUSTMENTS = 10;
  private static final int TOLERATED_DRIFT = 1;

  private final Settings settings;
  private final Connection host;
  private final Download download = new Download();
  private @Nullable Timeline timeline;
  private int framesSinceAdjustment;

  Guest(Settings settings, List<DesyncReport> desyncs) {
    this.settings = settings;
    this.host = new Connection(settings, 0, new SecureRandom().nextLong(), desyncs);
  }

  @Override
  public @Nullable Timeline timeline() {
    return timeline;
  }

  @Override
  public PacketResult receive(Packet packet) {
    return packet.from() == 0
        ? host.receive(packet, () -> accept(packet))
        : PacketResult.UNEXPECTED;
  }

  private PacketResult accept(Packet packet) {
    if (packet.body() instanceof Chunk chunk) {
      return download.add(chunk);
    }
    if (timeline == null || !(packet.body() instanceof Update update)) {
      return PacketResult.UNEXPECTED;
    }
    PacketResult result = host.apply(packet.sequence(), update, timeline);
    if (result == PacketResult.ACCEPTED) {
      host.playsFrom = Math.max(host.playsFrom, update.playsFrom());
    }
    return result;
  }

  @Override
  public boolean advance(Input input) {
    if (!download.isComplete()) {
      host.send(download.nextRequest());
      return false;
    }
    if (timeline == null) {
      settings.snapshots().restore(download.bytes());
      timeline = new Timeline(settings, download.bytes());
    }
    return play(timeline, input);
  }

  private boolean play(Timeline running, Input input) {
    InputLog own = running.logs.get(settings.localPlayer());
    long endBefore = own.end();
    running.correct();
    for (long steps = stepsDue(running); steps > 0; steps--) {
      if (host.isPlaying() && own.end() >= host.playsFrom) {
        long predictedFrom = own.end();
        own.fill(running.tick() + settings.inputDelay(), input);
        // Only as it begins to play: it has already run these ticks as an absent player.
        if (predictedFrom < running.tick()) {
          running.correct();
        }
      }
      running.step();
    }
    host.compareChecksums(running);
    Run run =
        host.isPlaying()
            ? host.missingInputs(running, settings.localPlayer(), host.playsFrom)
            : null;
    host.sendUpdates(running, host.hasCaughtUp(running), run == null ? List.of() : List.of(run));
    return own.end() > endBefore;
  }

  /** Keeps pace with the host, so that neither has to predict more than the other. */
  private long stepsDue(Timeline running) {
    if (!host.hasUpdate()) {
      return 0;
    }
    long lead = host.lead(running);
    if (lead < -1) {
      return Math.min(-lead, MAX_STEPS_PER_FRAME);
    }
    // Each side's lead includes the time that a packet takes, so their difference does not.
    long drift = (lead - host.remoteLead) / 2;
    framesSinceAdjustment = Math.min(framesSinceAdjustment + 1, FRAMES_BETWEEN_ADJUSTMENTS);
    if (framesSinceAdjustment < FRAMES_BETWEEN_ADJUSTMENTS || Math.abs(drift) <= TOLERATED_DRIFT) {
      return 1;
    }
    framesSinceAdjustment = 0;
    return drift > 0 ? 0 : 2;
  }
}
