package dev.orrery.draw.input;

import com.google.inject.ProvidedBy;
import dev.orrery.world.SavedAs;
import dev.orrery.world.World;
import java.util.Arrays;

/**
 * The named actions and axes, as one step sees them. Install {@link ActionsModule} and inject it:
 *
 * <pre>{@code
 * @Override public void update(float dt) {
 *   speed = 8 * actions.axis("move");
 *   if (actions.wasPressed("jump")) { jump(); }
 * }
 * }</pre>
 *
 * <p>Its own methods answer for player 0, who follows this machine's devices unless an input is
 * {@link #feed fed}. The inputs of the last two simulated steps are part of the world's state, so a
 * replay sees the same presses. A paused world has inputs of its own for its menus, which leave
 * that state alone.
 *
 * @since 1.1.0
 */
@ProvidedBy(MissingActionsModule.ForActions.class)
@SavedAs("InputActions")
public final class Actions implements PlayerActions {
  /** The number of players who can have an input. */
  public static final int MAX_PLAYERS = 8;

  private final long[] current = new long[MAX_PLAYERS];
  private final long[] previous = new long[MAX_PLAYERS];

  private final transient long[] pausedCurrent = new long[MAX_PLAYERS];
  private final transient long[] pausedPrevious = new long[MAX_PLAYERS];
  private final transient long[] fed = new long[MAX_PLAYERS];
  private final transient Player[] players = new Player[MAX_PLAYERS];
  private final transient World world;
  private final transient ActionMap map;
  private final transient ActionReader devices;
  private transient boolean firstPlayerFed;
  private transient boolean lastStepSimulated = true;

  /** The actions that went down during a pause. The key that closes a menu must not also jump. */
  private transient long heldSincePause;

  Actions(World world, Input input, Bindings bindings) {
    this.world = world;
    map = bindings.map;
    devices = new ActionReader(input, bindings);
    Arrays.setAll(players, Player::new);
  }

  @Override
  public ActionMap map() {
    return map;
  }

  @Override
  public long input() {
    return players[0].input();
  }

  @Override
  public long previousInput() {
    return players[0].previousInput();
  }

  /**
   * Returns the actions of one player.
   *
   * @throws IllegalArgumentException if the number is not from 0 to 7
   */
  public PlayerActions player(int player) {
    return players[check(player)];
  }

  /**
   * Sets a player's input for the next step only. Call it between updates, on the world's thread.
   * Where none is fed, player 0 gets {@link #readDevices} and the others get 0.
   *
   * @throws IllegalArgumentException if the number is not from 0 to 7
   */
  public void feed(int player, long input) {
    fed[check(player)] = input;
    firstPlayerFed |= player == 0;
  }

  /**
   * Returns what the player at this machine does now, for a loop that needs it before the step, say
   * to send it. Each tap is returned once, so {@link #feed} the result if the step is to see it.
   */
  public long readDevices() {
    long input = devices.read();
    heldSincePause &= input;
    return world.isPaused() ? input : input & ~heldSincePause;
  }

  void beginStep() {
    boolean simulated = world.isSimulating();
    if (!firstPlayerFed) {
      fed[0] = readDevices();
    }
    if (simulated) {
      copy(current, previous);
      copy(fed, current);
    } else {
      copy(lastStepSimulated ? current : pausedCurrent, pausedPrevious);
      copy(fed, pausedCurrent);
      heldSincePause = world.isPaused() ? fed[0] & ~current[0] & map.actionBits : 0;
    }
    lastStepSimulated = simulated;
    Arrays.fill(fed, 0);
    firstPlayerFed = false;
  }

  /** Messages that are due come before {@link #beginStep}, and must not see a menu's input. */
  private boolean showsState() {
    return lastStepSimulated || world.isSimulating();
  }

  private static void copy(long[] from, long[] to) {
    System.arraycopy(from, 0, to, 0, MAX_PLAYERS);
  }

  private static int check(int player) {
    if (player < 0 || player >= MAX_PLAYERS) {
      throw new IllegalArgumentException(
          "There is no player %d. Players go from 0 to %d.".formatted(player, MAX_PLAYERS - 1));
    }
    return player;
  }

  final class Player implements PlayerActions {
    private final int number;

    Player(int number) {
      this.number = number;
    }

    @Override
    public ActionMap map() {
      return map;
    }

    @Override
    public long input() {
      return (showsState() ? current : pausedCurrent)[number];
    }

    @Override
    public long previousInput() {
      return (showsState() ? previous : pausedPrevious)[number];
    }
  }
}
