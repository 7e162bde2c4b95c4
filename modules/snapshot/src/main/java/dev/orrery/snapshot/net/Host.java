package dev.orrery.snapshot.net;

import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.net.Packet.Chunk;
import dev.orrery.snapshot.net.Packet.Request;
import dev.orrery.snapshot.net.Packet.Run;
import dev.orrery.snapshot.net.Packet.Update;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Player 0. It passes each guest's inputs on to the others, and itself gives the inputs of every
 * place where nobody plays. So it alone decides at which tick a player comes or goes.
 */
final class Host implements Role {
  /** More than the longest input delays and prediction together let an honest guest be ahead. */
  private static final int MAX_TICKS_AHEAD = 4 * RollbackSession.MAX_TICKS;

  /** The place of one guest. */
  private static final class Seat {
    final Connection connection;
    final Set<Integer> wantedChunks = new HashSet<>();

    /** What the guest starts from. The bytes are let go once it has them. */
    byte[] snapshot = {};

    long snapshotTick = Packet.NO_TICK;

    Seat(Connection connection) {
      this.connection = connection;
    }
  }

  private final Settings settings;
  private final List<DesyncReport> desyncs;
  private final Timeline timeline;
  private final Map<Integer, Seat> seats = new TreeMap<>();
  private final Set<Long> droppedTokens = new HashSet<>();

  Host(Settings settings, List<DesyncReport> desyncs) {
    this.settings = settings;
    this.desyncs = desyncs;
    timeline = new Timeline(settings, bytesOf(settings.snapshots().capture()));
    timeline.logs.get(0).fill(timeline.start + settings.inputDelay() - 1, new Input(true, 0));
  }

  @Override
  public Timeline timeline() {
    return timeline;
  }

  @Override
  public Receipt receive(Packet packet) {
    if (packet.body() instanceof Request && !droppedTokens.contains(packet.token())) {
      seats.computeIfAbsent(
          packet.from(),
          player -> new Seat(new Connection(settings, player, packet.token(), desyncs)));
    }
    Seat seat = seats.get(packet.from());
    return seat == null
        ? Receipt.UNEXPECTED
        : seat.connection.receive(packet, () -> receive(seat, packet));
  }

  private Receipt receive(Seat seat, Packet packet) {
    if (packet.body() instanceof Request request) {
      for (int index : request.chunks()) {
        if (seat.wantedChunks.size() < 2 * Request.MAX_CHUNKS) {
          seat.wantedChunks.add(index);
        }
      }
      return Receipt.ACCEPTED;
    }
    Connection connection = seat.connection;
    if (!(packet.body() instanceof Update update)
        || seat.snapshotTick == Packet.NO_TICK
        || !update.runs().stream().allMatch(run -> mayGive(connection, packet.from(), run))) {
      return Receipt.UNEXPECTED;
    }
    Receipt receipt = connection.apply(packet.sequence(), update, timeline);
    if (receipt == Receipt.ACCEPTED) {
      seat.snapshot = new byte[0];
      if (update.caughtUp() && !connection.isPlaying()) {
        connection.playsFrom = timeline.logs.get(packet.from()).end();
      }
    }
    return receipt;
  }

  private boolean mayGive(Connection connection, int guest, Run run) {
    return connection.isPlaying()
        && run.player() == guest
        && run.end() <= timeline.tick() + MAX_TICKS_AHEAD;
  }

  @Override
  public boolean advance(Input input) {
    long due = timeline.tick() + settings.inputDelay();
    boolean used = timeline.logs.get(0).end() <= due;
    timeline.logs.get(0).fill(due, input);
    for (int player = 1; player < settings.players(); player++) {
      Seat seat = seats.get(player);
      if (seat == null || !seat.connection.isPlaying()) {
        timeline.logs.get(player).fill(due, Input.ABSENT);
      }
    }
    timeline.correct();
    timeline.step();
    // A copy, since a transport may drop a player whom it cannot reach.
    for (Seat seat : List.copyOf(seats.values())) {
      if (seat.connection.hasUpdate()) {
        seat.connection.compareChecksums(timeline);
        sendInputs(seat);
      } else {
        sendChunks(seat);
      }
    }
    return used;
  }

  private void sendChunks(Seat seat) {
    if (seat.snapshotTick == Packet.NO_TICK) {
      seat.snapshot = bytesOf(timeline.confirmedSnapshot());
      seat.snapshotTick = timeline.confirmed();
    }
    byte[] bytes = seat.snapshot;
    List<Integer> wanted = List.copyOf(seat.wantedChunks);
    seat.wantedChunks.clear();
    for (int index : wanted) {
      if (index >= 0 && index < Chunk.count(bytes.length)) {
        ByteBuffer data =
            ByteBuffer.wrap(bytes, index * Chunk.BYTES, Chunk.length(bytes.length, index));
        seat.connection.send(new Chunk(bytes.length, index, data));
      }
    }
  }

  /** The guest's own inputs are among them only from before it began to play. */
  private void sendInputs(Seat seat) {
    List<Run> runs = new ArrayList<>();
    for (int player = 0; player < settings.players(); player++) {
      Run run = seat.connection.missingInputs(timeline, player, seat.snapshotTick);
      if (run != null) {
        runs.add(run);
      }
    }
    seat.connection.sendUpdates(timeline, false, runs);
  }

  void drop(int player) {
    Seat seat = seats.remove(player);
    if (seat != null) {
      droppedTokens.add(seat.connection.token);
    }
  }

  private static byte[] bytesOf(Snapshot snapshot) {
    byte[] bytes = snapshot.toBytes();
    if (bytes.length > Chunk.MAX_SNAPSHOT_BYTES) {
      throw new IllegalStateException(
          "The %s has %d bytes, but a session sends at most %d to a player who joins. Keep less state in the world."
              .formatted(snapshot, bytes.length, Chunk.MAX_SNAPSHOT_BYTES));
    }
    return bytes;
  }
}
