package dev.orrery.gameplay;

import com.google.inject.Inject;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Phase;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.FileTypes;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.ReadOnly;
import dev.orrery.world.field.Validates;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes instances of a prefab at its object: when it starts, at an interval, or on a call.
 *
 * <pre>{@code
 * nest.add(PrefabSpawner.class).setPrefab(BAT).setInterval(4).setMaxAlive(3);
 * }</pre>
 *
 * <p>An instance is put at the object's position and turned by its rotation. The interval is read
 * when the component starts; disable the component to stop it.
 *
 * @since 1.1.0
 */
@SavedAs("PrefabSpawner")
@Help(
    "Makes instances of a prefab at this object: when it starts, at an interval, or on a "
        + "call.")
public final class PrefabSpawner extends Component {
  /**
   * Sent to the spawner's object for each new instance, before the instance's components are
   * initialized and activated.
   *
   * @since 1.1.0
   */
  public record Spawned(PrefabSpawner spawner, GameObject instance) {}

  @SavedAs("PrefabSpawner.Due")
  record Due() {}

  @FileTypes("prefab.json")
  private @Nullable AssetPath prefab;

  @Help("Spawns once each time that it starts.")
  private boolean spawnsAtStart = true;

  @InRange(min = 0)
  @MeasuredIn("s")
  @Help("The time between two spawns. With 0 it does not repeat.")
  private float interval;

  @InRange(min = 0)
  @Help("The maximum number of instances that may be alive at once. 0 is no limit.")
  private int maxAlive;

  @InRange(min = 0)
  @Help("The maximum number of instances that it ever makes. 0 is no limit.")
  private int maxTotal;

  @Help("Makes the instances children of this object.")
  private boolean spawnsAsChild;

  @ReadOnly
  @Help("How many instances it has made.")
  private int total;

  @Hidden private final List<GameObject> alive = new ArrayList<>();

  /** Creates a spawner that spawns once, when it starts. It needs a prefab by then. */
  @Inject
  public PrefabSpawner() {}

  /** The prefab to instantiate, or null if none has been set. */
  public @Nullable AssetPath prefab() {
    return prefab;
  }

  /** Sets the prefab to instantiate. */
  public PrefabSpawner setPrefab(AssetPath prefab) {
    this.prefab = prefab;
    return this;
  }

  /** Whether it spawns each time that it starts. */
  public boolean spawnsAtStart() {
    return spawnsAtStart;
  }

  /** Sets whether it spawns each time that it starts, which includes being enabled again. */
  public PrefabSpawner setSpawnsAtStart(boolean spawnsAtStart) {
    this.spawnsAtStart = spawnsAtStart;
    return this;
  }

  /** The seconds between two spawns, or 0 if it does not repeat. */
  public float interval() {
    return interval;
  }

  /**
   * Sets the seconds between two spawns; 0 for no repeats.
   *
   * @throws IllegalArgumentException if it is negative or not finite
   */
  public PrefabSpawner setInterval(float seconds) {
    interval = Checks.seconds(this, "interval", seconds);
    return this;
  }

  /** The maximum number of instances that may be alive at once, or 0 for no limit. */
  public int maxAlive() {
    return maxAlive;
  }

  /**
   * Skips spawns while this many instances are alive; 0 for no limit. Instances that were made
   * while there was no limit do not count.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public PrefabSpawner setMaxAlive(int maxAlive) {
    this.maxAlive = Checks.count(this, "maxAlive", maxAlive);
    return this;
  }

  /** The maximum number of instances that it ever makes, or 0 for no limit. */
  public int maxTotal() {
    return maxTotal;
  }

  /**
   * Skips spawns once it has made this many instances; 0 for no limit.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public PrefabSpawner setMaxTotal(int maxTotal) {
    this.maxTotal = Checks.count(this, "maxTotal", maxTotal);
    return this;
  }

  /** Whether instances are children of the spawner's object. */
  public boolean spawnsAsChild() {
    return spawnsAsChild;
  }

  /** Sets whether instances are children of the spawner's object. Otherwise they have no parent. */
  public PrefabSpawner setSpawnsAsChild(boolean spawnsAsChild) {
    this.spawnsAsChild = spawnsAsChild;
    return this;
  }

  /** How many instances it has made. */
  public int total() {
    return total;
  }

  /**
   * Makes an instance now and returns it, or returns null if a limit has been reached.
   *
   * @throws IllegalStateException if no prefab has been set
   * @throws dev.orrery.scene.file.SceneException if the prefab is missing or wrong
   */
  public @Nullable GameObject spawn() {
    AssetPath path = requirePrefab();
    if (isAtLimit()) {
      return null;
    }
    GameObject instance =
        spawnsAsChild ? PrefabInstances.under(owner(), path) : PrefabInstances.at(owner(), path);
    total++;
    if (maxAlive > 0) {
      alive.add(instance);
    }
    owner().send(new Spawned(this, instance));
    return instance;
  }

  @Override
  protected void onSimulationStarted() {
    if (Checks.seconds(this, "interval", interval) > 0) {
      postEvery(new Due(), interval);
    }
    if (spawnsAtStart) {
      // Not at once, or a prefab that spawns itself would never let the activation pass end.
      post(new Due(), Phase.PRE_ASYNC);
    }
  }

  @OnMessage
  void on(Due message) {
    spawn();
  }

  /** A spawner that is only used through {@link #spawn} may get its prefab from code. */
  @Validates("prefab")
  void checkPrefab() {
    if (prefab != null || spawnsAtStart || interval > 0) {
      PrefabInstances.check(owner(), requirePrefab());
    }
  }

  private AssetPath requirePrefab() {
    if (prefab == null) {
      throw new IllegalStateException(
          Checks.describe(this) + " has no prefab to spawn. Give it the path of one.");
    }
    return prefab;
  }

  private boolean isAtLimit() {
    if (Checks.count(this, "maxTotal", maxTotal) > 0 && total >= maxTotal) {
      return true;
    }
    // A scene stores a reference to a destroyed object as null.
    alive.removeIf(instance -> instance == null || !instance.isAlive());
    return Checks.count(this, "maxAlive", maxAlive) > 0 && alive.size() >= maxAlive;
  }
}
