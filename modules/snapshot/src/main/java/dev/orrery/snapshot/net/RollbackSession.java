package dev.orrery.snapshot.net;

import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Keeps the worlds of several players in sync by exchanging only their inputs. It predicts an input
 * that has not arrived, and rolls the world back when the prediction proves wrong.
 *
 * <pre>{@code
 * RollbackSession session = RollbackSession.builder(world, 2, inputs -> {
 *   left.steer(inputs.of(0));
 *   right.steer(inputs.of(1));
 *   world.update(1 / 60f);
 * }).host(transport);                    // or .join(1, transport)
 *
 * session.receive(fromPlayer, packet);   // for each packet that has arrived
 * session.advance(buttons);              // 60 times a second
 * }</pre>
 *
 * <p>Player 0 is the host. The others are guests, who exchange packets only with the host, and may
 * join at any time. The world needs {@link dev.orrery.snapshot.SnapshotModule}, must be
 * deterministic, and must be changed only by the step function. Use a session on the thread that
 * uses its world.
 *
 * @since 1.1.0
 */
public final class RollbackSession {
  /**
   * The size of the largest packet. It fits into one UDP datagram without being split.
   *
   * @since 1.1.0
   */
  public static final int MAX_PACKET_BYTES = 1200;

  static final int MAX_PLAYERS = 8;

  /** The longest input delay, and the longest prediction. */
  static final int MAX_TICKS = 60;

  private final Settings settings;
  private final List<DesyncReport> desyncs = new ArrayList<>();
  private final Peer peer;

  // Stays true after an exception, which may have left the world part of the way through a step.
  private boolean advancing;

  private RollbackSession(Settings settings) {
    this.settings = settings;
    this.peer =
        settings.localPlayer() == 0 ? new Host(settings, desyncs) : new Guest(settings, desyncs);
  }

  /**
   * Returns a builder for a session.
   *
   * @param players the maximum number of players, from 1 to 8, which must be the same foreverybody
   * @param step applies the inputs to the world, and then updates it once with a fixed delta
   * @throws IllegalArgumentException if the number of players is out of range
   * @since 1.1.0
   */
  public static Builder builder(World world, int players, Consumer<PlayerInputs> step) {
    return new Builder(world, checkRange("number of players", players, 1, MAX_PLAYERS), step);
  }

  /**
   * Handles a packet that has arrived, and returns whether it was accepted. It never throws for a
   * bad packet, and leaves the world alone until the next {@link #advance}.
   *
   * @param fromPlayer the player whose address the packet came from
   * @since 1.1.0
   */
  public PacketResult receive(int fromPlayer, byte[] packet) {
    if (packet.length > MAX_PACKET_BYTES) {
      return PacketResult.TOO_LARGE;
    }
    Packet read = PacketFormat.read(packet);
    if (read == null) {
      return PacketResult.DAMAGED;
    }
    boolean fits =
        read.from() == fromPlayer
            && fromPlayer >= 0
            && fromPlayer < settings.players()
            && fromPlayer != settings.localPlayer()
            && read.to() == settings.localPlayer()
            && read.players() == settings.players();
    return fits ? peer.receive(read) : PacketResult.UNEXPECTED;
  }

  /**
   * Corrects wrong predictions, steps the world, and sends packets. Call it at the game's step
   * rate, in place of {@link World#update}. It takes no step while it waits for other players, and
   * several in a guest that has fallen behind.
   *
   * <p>What the step function or the transport throws comes out of here, and ends the session.
   *
   * @param input the local player's input, which takes effect after the input delay
   * @return whether the input was used; if not, as while joining or waiting, pass it again next
   *     time
   * @throws IllegalStateException if the step function does not update the world once, something
   *     else has updated it, or an earlier call has not returned normally
   * @throws dev.orrery.scene.file.SceneException if the host runs another build
   * @since 1.1.0
   */
  public boolean advance(long input) {
    if (advancing) {
      throw new IllegalStateException(
          "Cannot advance the session: an earlier advance is still running, or has thrown. After an exception, start a new session.");
    }
    advancing = true;
    boolean used = peer.advance(new Input(true, input));
    advancing = false;
    return used;
  }

  /**
   * Returns the last tick for which all inputs are known, so that its state is final, or -1 in a
   * guest that does not have the host's world yet.
   *
   * @since 1.1.0
   */
  public long confirmedTick() {
    Timeline timeline = peer.timeline();
    return timeline == null ? Packet.NO_TICK : timeline.confirmed();
  }

  /**
   * Returns the first difference that was seen with each player. The host compares its checksums
   * with every guest's, and a guest with the host's.
   *
   * @since 1.1.0
   */
  public List<DesyncReport> desyncs() {
    return List.copyOf(desyncs);
  }

  /**
   * Stops waiting for a guest who has left or gone silent, and frees that player number for a new
   * session to join with. The player is absent from the first tick whose input the host lacks.
   *
   * @throws IllegalStateException if this is not the host
   * @throws IllegalArgumentException if the number is not that of a guest
   * @since 1.1.0
   */
  public void drop(int player) {
    if (!(peer instanceof Host host)) {
      throw new IllegalStateException(
          "Player %d cannot drop a player: only the host can. To leave, stop advancing."
              .formatted(settings.localPlayer()));
    }
    host.drop(checkRange("number of a guest", player, 1, settings.players() - 1));
  }

  /**
   * Returns the game from where this player began up to the {@link #confirmedTick}, for {@link
   * Replay}.
   *
   * @throws IllegalStateException in a guest that does not have the host's world yet
   * @since 1.1.0
   */
  public byte[] recording() {
    Timeline timeline = peer.timeline();
    if (timeline == null) {
      throw new IllegalStateException(
          "There is no recording yet: the host's world has not arrived. Wait until confirmedTick() is not -1.");
    }
    return timeline.recording();
  }

  private static int checkRange(String what, int value, int min, int max) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          "The %s must be from %d to %d, but is %d.".formatted(what, min, max, value));
    }
    return value;
  }

  /**
   * The options of a session. Each player may choose their own.
   *
   * @since 1.1.0
   */
  public static final class Builder {
    private final World world;
    private final int players;
    private final Consumer<PlayerInputs> step;
    private int inputDelay = 2;
    private int maxPrediction = 8;

    private Builder(World world, int players, Consumer<PlayerInputs> step) {
      this.world = Objects.requireNonNull(world, "world");
      this.players = players;
      this.step = Objects.requireNonNull(step, "step");
    }

    /**
     * Sets how many ticks pass before the local input takes effect; 2 by default. A longer delay
     * means fewer rollbacks for the others.
     *
     * @throws IllegalArgumentException unless it is from 0 to 60
     * @since 1.1.0
     */
    public Builder inputDelay(int ticks) {
      inputDelay = checkRange("input delay", ticks, 0, MAX_TICKS);
      return this;
    }

    /**
     * Sets how far the world may run ahead of the known inputs before it waits; 8 ticks by default.
     * That is also the longest rollback. With 0 it never predicts.
     *
     * @throws IllegalArgumentException unless it is from 0 to 60
     * @since 1.1.0
     */
    public Builder maxPrediction(int ticks) {
      maxPrediction = checkRange("longest prediction", ticks, 0, MAX_TICKS);
      return this;
    }

    /**
     * Starts a session as player 0, from the world as it is now.
     *
     * @throws dev.orrery.scene.file.SceneException naming what in the world cannot be sent
     * @throws IllegalStateException if the world cannot be captured, or its snapshot is over 64 MiB
     * @throws NoSuchElementException if the world was created without {@link
     *     dev.orrery.snapshot.SnapshotModule}
     * @since 1.1.0
     */
    public RollbackSession host(Transport transport) {
      return start(0, transport);
    }

    /**
     * Starts a session as a guest. The host's world will replace what is in this one.
     *
     * @throws IllegalArgumentException if the number is 0, or the session has no such player
     * @since 1.1.0
     */
    public RollbackSession join(int player, Transport transport) {
      return start(checkRange("number of a guest", player, 1, players - 1), transport);
    }

    private RollbackSession start(int player, Transport transport) {
      Objects.requireNonNull(transport, "transport");
      return new RollbackSession(
          new Settings(world, players, player, inputDelay, maxPrediction, step, transport));
    }
  }
}
