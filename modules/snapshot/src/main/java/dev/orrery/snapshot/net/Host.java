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
 * Player 0. It forwards each guest's inputs to the others, and marks a player absent for each tick
 * in which nobody plays under that number. So the host alone decides at which tick a player joins
 * or leaves.
 */
final class Host implements Peer {
  /** A correct guest is never this far ahead, even with the longest input delays and prediction. */
  private static final int MAX_TICKS_AHEAD = 4 * RollbackSession.MAX_TICKS;

  /** What the host keeps for one guest. */
  private static final class GuestState {
    final Connection connection;
    final Set<Integer> wantedChunks = new HashSet<>();

    /** The snapshot that the guest starts from. It is released once the guest has it. */
    byte[] snapshot = {};

    long snapshotTick = Packet.NO_TICK;

    GuestState(Connection connection) {
      this.connection = connection;
    }
  }

  private final Settings settings;
  private final List<DesyncReport> desyncs;
  private final Timeline timeline;
  private final Map<Integer, GuestState> guests = new TreeMap<>();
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
  public PacketResult receive(Packet packet) {
    if (packet.body() instanceof Request && !droppedTokens.contains(packet.token())) {
      guests.computeIfAbsent(
          packet.from(),
          player -> new GuestState(new Connection(settings, player, packet.token(), desyncs)));
    }
    GuestState state = guests.get(packet.from());
    return state == null
        ? PacketResult.UNEXPECTED
        : state.connection.receive(packet, () -> receive(state, packet));
  }

  private PacketResult receive(GuestState state, Packet packet) {
    if (packet.body() instanceof Request request) {
      for (int index : request.chunks()) {
        if (state.wantedChunks.size() < 2 * Request.MAX_CHUNKS) {
          state.wantedChunks.add(index);
        }
      }
      return PacketResult.ACCEPTED;
    }
    Connection connection = state.connection;
    if (!(packet.body() instanceof Update update)
        || state.snapshotTick == Packet.NO_TICK
        || !update.runs().stream().allMatch(run -> mayGive(connection, packet.from(), run))) {
      return PacketResult.UNEXPECTED;
    }
    PacketResult result = connection.apply(packet.sequence(), update, timeline);
    if (result == PacketResult.ACCEPTED) {
      state.snapshot = new byte[0];
      if (update.caughtUp() && !connection.isPlaying()) {
        connection.playsFrom = timeline.logs.get(packet.from()).end();
      }
    }
    return result;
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
      GuestState state = guests.get(player);
      if (state == null || !state.connection.isPlaying()) {
        timeline.logs.get(player).fill(due, Input.ABSENT);
      }
    }
    timeline.correct();
    timeline.step();
    // A copy, since a transport may drop a player whom it cannot reach.
    for (GuestState state : List.copyOf(guests.values())) {
      if (state.connection.hasUpdate()) {
        state.connection.compareChecksums(timeline);
        sendInputs(state);
      } else {
        sendChunks(state);
      }
    }
    return used;
  }

  private void sendChunks(GuestState state) {
    if (state.snapshotTick == Packet.NO_TICK) {
      state.snapshot = bytesOf(timeline.confirmedSnapshot());
      state.snapshotTick = timeline.confirmed();
    }
    byte[] bytes = state.snapshot;
    List<Integer> wanted = List.copyOf(state.wantedChunks);
    state.wantedChunks.clear();
    for (int index : wanted) {
      if (index >= 0 && index < Chunk.count(bytes.length)) {
        ByteBuffer data =
            ByteBuffer.wrap(bytes, index * Chunk.BYTES, Chunk.length(bytes.length, index));
        state.connection.send(new Chunk(bytes.length, index, data));
      }
    }
  }

  /** The guest's own inputs are among them only from before it began to play. */
  private void sendInputs(GuestState state) {
    List<Run> runs = new ArrayList<>();
    for (int player = 0; player < settings.players(); player++) {
      Run run = state.connection.missingInputs(timeline, player, state.snapshotTick);
      if (run != null) {
        runs.add(run);
      }
    }
    state.connection.sendUpdates(timeline, false, runs);
  }

  void drop(int player) {
    GuestState state = guests.remove(player);
    if (state != null) {
      droppedTokens.add(state.connection.token);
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
