package dev.orrery.snapshot.generated;

import dev.orrery.world.Component;
import java.util.Comparator;

/** What generated fields refer to. Its rank never changes, and its health does. */
public final class Unit extends Component {
  public static final Comparator<Unit> BY_RANK = Comparator.comparingInt(unit -> unit.rank);
  public static final Comparator<Unit> BY_HEALTH = Comparator.comparingInt(unit -> unit.health);

  public enum Mood {
    CALM,
    ANGRY,
    AFRAID
  }

  int rank;
  int health;
}
