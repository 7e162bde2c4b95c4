package dev.orrery.snapshot.arena;

import com.google.inject.AbstractModule;
import com.google.inject.Guice;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.DataType;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.world.GameObject;
import dev.orrery.world.ObjectId;
import dev.orrery.world.WorkerPool;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Binds the game. Saved games of it are kept as fixtures, so its names and fields must stay. */
public final class Arena extends AbstractModule {
  public record Position(float x, float y) {}

  public record Velocity(float x, double y) {}

  public record Health(int points, boolean shielded) {}

  public record Badge(String text, Mood mood, byte rank) {}

  public record Link(
      @Nullable GameObject target, @Nullable List<String> notes, @ObjectId long id) {}

  public enum Mood {
    CALM,
    WILD
  }

  public record Ping(int amount, @Nullable GameObject from) {}

  public record Scored(int points) {}

  /** Sums up all that the game sees, so that any slip in order or timing shows in a checksum. */
  public static final class Score {
    public long digest;
    public final Map<String, Integer> counts = new LinkedHashMap<>();

    void note(String what, long value) {
      digest = digest * 31 + value;
      counts.merge(what, 1, Integer::sum);
    }
  }

  /** What the player does in the coming step. */
  public static final class Input {
    public long seed;
  }

  static final DataType<Position> POSITION = DataType.of(Position.class);
  static final DataType<Velocity> VELOCITY = DataType.of(Velocity.class);
  static final DataType<Health> HEALTH = DataType.of(Health.class);
  static final DataType<Badge> BADGE = DataType.of(Badge.class);
  static final DataType<Link> LINK = DataType.of(Link.class);

  private final StoragePolicy policy;
  private final int threads;

  private Arena(StoragePolicy policy, int threads) {
    this.policy = policy;
    this.threads = threads;
  }

  public static WorldFactory worlds(
      StoragePolicy policy, int threads, com.google.inject.Module... more) {
    return Guice.createInjector(
            new Arena(policy, threads), com.google.inject.util.Modules.combine(more))
        .getInstance(WorldFactory.class);
  }

  /** Runs one step, whose input follows from a seed and the tick. */
  public static void step(World world, long inputs) {
    world.resource(Input.class).seed = inputs * 1_000_003 + world.clock().tick();
    world.update(1 / 8f);
    if (new Random(world.resource(Input.class).seed * 7919).nextInt(4) == 0) {
      // Between updates, so that captures meet holes and components that wait to be opened.
      world.module(Director.class).act(3);
    }
  }

  @Override
  protected void configure() {
    install(new SnapshotModule());
    bind(StoragePolicy.class).toInstance(policy);
    bind(WorkerPool.class).toInstance(new WorkerPool(threads));
    ComponentBinder components = ComponentBinder.on(binder());
    components.custom(Cast.Mover.class, Cast.Movers.class);
    components.noUpdate(Cast.Fuse.class).storage(policy);
    components.custom(Cast.Door.class, Cast.Doors.class);
    components.custom(Cast.Brain.class, Cast.Brains.class);
    components.custom(Cast.Rules.class, Cast.Rulebook.class);
    components.custom(Cast.Heater.class, Cast.Heaters.class);
    List.of(Position.class, Velocity.class, Health.class, Badge.class, Link.class)
        .forEach(components::data);
    components.group("ui", Badge.class);
    components.trackChanges(Health.class);
    components.trackChanges(Cast.Door.class);
    components.hook(Health.class, Ledger.OfHealth.class);
    components.hook(Cast.Door.class, Ledger.OfDoors.class);
    WorldBinder world = WorldBinder.on(binder());
    world.module(Director.class);
    world.module(Watcher.class);
    world.resource(Score.class);
    world.resource(Input.class).notCaptured();
    world.resource(Ledger.class).notCaptured();
    world.events(Scored.class);
    world.message(Ping.class);
  }
}
