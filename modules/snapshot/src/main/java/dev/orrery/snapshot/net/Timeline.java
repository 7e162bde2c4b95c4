package dev.orrery.snapshot.net;

import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.snapshot.net.Packet.Checkpoint;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a world on known and predicted inputs, and corrects it when a prediction was wrong. */
final class Timeline {
  /** The world at one tick, and the inputs that were last used for the step from that tick. */
  private static final class Frame {
    final Snapshot snapshot;
    List<Input> inputs = List.of();

    Frame(Snapshot snapshot) {
      this.snapshot = snapshot;
    }
  }

  final long start;
  final List<InputLog> logs;

  private final Settings settings;
  private final Snapshots snapshots;
  private final byte[] startBytes;
  private final List<Frame> frames;
  private final List<Long> checksums = new ArrayList<>();
  private long tick;
  private long confirmed;

  /** Starts from the world as it is, whose binary form is given. */
  Timeline(Settings settings, byte[] startBytes) {
    this.settings = settings;
    this.snapshots = settings.snapshots();
    this.startBytes = startBytes;
    start = settings.world().clock().tick();
    tick = start;
    confirmed = start;
    logs = Stream.generate(() -> new InputLog(start)).limit(settings.players()).toList();
    frames =
        Stream.generate(() -> new Frame(snapshots.capture()))
            .limit(settings.maxPrediction() + 2L)
            .toList();
    snapshots.endReplay();
  }

  long tick() {
    return tick;
  }

  /** Returns the last tick for which all inputs are known. */
  long confirmed() {
    return confirmed;
  }

  Snapshot confirmedSnapshot() {
    return frame(confirmed).snapshot;
  }

  /** Runs the steps again from the first one whose inputs were predicted wrongly. */
  void correct() {
    if (settings.world().clock().tick() != tick) {
      throw new IllegalStateException(
          "The session left %s at tick %d, but it is at tick %d. Update and restore a session's world only through the session."
              .formatted(settings.world(), tick, settings.world().clock().tick()));
    }
    long wrong = confirmed;
    while (wrong < tick && frame(wrong).inputs.equals(inputsAt(wrong))) {
      wrong++;
    }
    if (wrong < tick) {
      snapshots.restore(frame(wrong).snapshot);
      for (long at = wrong; at < tick; at++) {
        simulate(at);
      }
    }
    confirm();
  }

  /** Takes a new step, unless that would predict too far. Call {@link #correct} first. */
  void step() {
    if (tick < allKnownUpTo() + settings.maxPrediction()) {
      simulate(tick);
      tick++;
      confirm();
    }
  }

  private void simulate(long from) {
    List<Input> inputs = inputsAt(from);
    frame(from).inputs = inputs;
    runStep(settings.world(), settings.step(), inputs);
    snapshots.capture(frame(from + 1).snapshot);
  }

  static void runStep(World world, Consumer<PlayerInputs> step, List<Input> inputs) {
    long before = world.clock().tick();
    step.accept(new PlayerInputs(inputs));
    if (world.clock().tick() != before + 1) {
      throw new IllegalStateException(
          "The step function took %s from tick %d to tick %d. It must call world.update once, on a world that is simulating and not paused."
              .formatted(world, before, world.clock().tick()));
    }
  }

  private void confirm() {
    for (long last = Math.min(tick, allKnownUpTo()); confirmed < last; ) {
      confirmed++;
      if (Recording.hasChecksum(confirmed)) {
        checksums.add(confirmedSnapshot().checksum());
      }
    }
  }

  Checkpoint newestCheckpoint() {
    return checksums.isEmpty()
        ? Checkpoint.NONE
        : new Checkpoint(
            confirmed - confirmed % Recording.CHECKSUM_INTERVAL,
            checksums.get(checksums.size() - 1));
  }

  /** Returns the checksum of a confirmed tick, or null if none was taken. */
  @Nullable Long checksumAt(long at) {
    return at > start && at <= confirmed && Recording.hasChecksum(at)
        ? checksums.get(Recording.checksumCount(start, at) - 1)
        : null;
  }

  byte[] recording() {
    return Recording.write(startBytes, start, confirmed, logs, checksums);
  }

  private long allKnownUpTo() {
    return logs.stream().mapToLong(InputLog::end).min().orElseThrow();
  }

  private List<Input> inputsAt(long at) {
    return logs.stream().map(log -> log.at(at)).toList();
  }

  private Frame frame(long at) {
    return frames.get(Math.floorMod(at, frames.size()));
  }
}
