package dev.orrery.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Query;
import dev.orrery.managers.QueryListener;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.world.Captured;
import dev.orrery.world.Component;
import dev.orrery.world.EventChannel;
import dev.orrery.world.EventReader;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Requires;
import dev.orrery.world.Schedule;
import dev.orrery.world.Tag;
import dev.orrery.world.Transform;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldChange;
import dev.orrery.world.WorldModule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.random.RandomGenerator;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** Intervals, delayed destruction, requirements, listeners and the change feed go on exactly. */
class GameplayStateTest {
  private static final Tag HOT = new Tag("hot");

  record Beat() {}

  static final class Wick extends Component {
    int beats;
  }

  @Requires(Wick.class)
  static final class Candle extends Component {
    @Override
    protected void onSimulationStarted() {
      postEvery(new Beat(), 0.013);
    }

    @OnMessage
    void on(Beat beat) {
      ownerComponent(Wick.class).beats++;
      ownerTransform().translate(1, 0);
    }
  }

  static final class Game extends WorldModule implements QueryListener {
    final List<String> log = new ArrayList<>();
    final Set<Long> burning = new TreeSet<>();
    @Captured int lit;
    private final EventReader<WorldChange> changes;

    @Inject
    Game(Entities entities, EventChannel<WorldChange> channel) {
      entities.query().with(Candle.class).with(HOT).addListener(this);
      changes = channel.reader();
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule
          .add(
              "light",
              step ->
                  world()
                      .createObject("candle")
                      .add(Candle.class)
                      .owner()
                      .destroyAfter(step.random().nextDouble(0.6)))
          .every(0.037);
      schedule.add("read", step -> changes.read(change -> log.add(change.toString()))).every(0.11);
    }

    @Override
    public void onEnter(long id) {
      assertThat(burning.add(id)).isTrue();
      lit++;
    }

    @Override
    public void onLeave(long id) {
      assertThat(burning.remove(id)).isTrue();
    }
  }

  private static World world() {
    return Games.world(
        binder -> {
          ComponentBinder.on(binder).noUpdate(Wick.class).storage(StoragePolicy.COMPACT);
          ComponentBinder.on(binder).noUpdate(Candle.class);
          WorldBinder.on(binder).module(Game.class);
          WorldBinder.on(binder).message(Beat.class);
          WorldBinder.on(binder).events(WorldChange.class);
        });
  }

  /** Plays, with changes between the steps too, and tells all that could be seen. */
  private static List<String> play(World world, int steps) {
    Game game = world.module(Game.class);
    game.log.clear();
    RandomGenerator random = world.random();
    for (int step = 0; step < steps; step++) {
      world.update(1 / 60f);
      for (GameObject candle : world.roots()) {
        game.log.add(
            candle.id() + " " + candle.require(Wick.class).beats + " " + candle.transform().x());
        switch (random.nextInt(12)) {
          case 0, 1 -> candle.addTag(HOT);
          case 2 -> candle.removeTag(HOT);
          case 3 -> candle.destroyLater();
          default -> {}
        }
      }
      game.log.add(game.lit + " " + game.burning);
    }
    return List.copyOf(game.log);
  }

  @Test
  void aRestoreAndASavedGameGoOnAsTheWorldDid() {
    World world = world();
    for (int round = 0; round < 25; round++) {
      play(world, 7);
      Snapshot snapshot = world.module(Snapshots.class).capture();
      World loaded = world();
      assertThat(Games.load(loaded, Games.save(world))).isEmpty();
      List<String> expected = play(world, 30);

      world.module(Snapshots.class).restore(snapshot);

      assertThat(play(world, 30)).isEqualTo(expected);
      assertThat(play(loaded, 30)).isEqualTo(expected);
      assertThat(Games.checksum(loaded)).isEqualTo(Games.checksum(world));
    }
    assertThat(world.module(Game.class).lit).isGreaterThan(50);
  }

  @Test
  void theChecksumSeesWhetherAPostRepeats() {
    World once = world();
    World again = world();
    once.createObject("").post(new Beat(), 1);
    again.createObject("").postEvery(new Beat(), 1);

    assertThat(Games.checksum(once)).isNotEqualTo(Games.checksum(again));
  }

  @Test
  void aSavedIntervalThatIsTooShortIsRefused() {
    World world = world();
    world.createObject("").postEvery(new Beat(), 0.25);
    String text = Games.save(world).replace("\"every\": 0.25", "\"every\": 0");

    assertThatThrownBy(() -> Games.load(world(), text))
        .hasMessageContaining("repeats every 0.0001 seconds or more");
  }

  static final class Sentry extends Component implements QueryListener {
    int drawn;
    transient Query hot;

    @Override
    protected void onActivated() {
      hot = world().module(Entities.class).query().with(HOT);
      hot.addListener(this);
    }

    @Override
    protected void onDeactivated() {
      hot.removeListener(this);
    }

    @Override
    protected void onSimulationStarted() {
      ownerTransform().setPosition(100, 0);
    }

    @Override
    public void onEnter(long id) {
      drawn = world().random().nextInt();
    }
  }

  private static World sentries() {
    return Games.world(binder -> ComponentBinder.on(binder).noUpdate(Sentry.class));
  }

  @Test
  void theListenersOfRevivedComponentsKeepTheirOrder() {
    World world = sentries();
    GameObject first = world.createObject("first").add(Sentry.class).owner();
    GameObject second = world.createObject("second").add(Sentry.class).owner();
    world.update(1);
    Snapshot snapshot = world.module(Snapshots.class).capture();
    second.addTag(HOT);
    int expected = second.require(Sentry.class).drawn;
    first.destroy();

    world.module(Snapshots.class).restore(snapshot);
    second.addTag(HOT);

    assertThat(second.require(Sentry.class).drawn).isEqualTo(expected);
  }

  @Test
  void aRestoreTellsListenersOfAReplacedComponentAndOfNothingInBetween() {
    World world = sentries();
    GameObject post = world.createObject("post").add(Sentry.class).owner();
    world.update(1);
    Snapshot snapshot = world.module(Snapshots.class).capture();
    List<String> calls = new ArrayList<>();
    Query all = world.module(Entities.class).query();
    post.require(Sentry.class).destroy();
    post.add(Sentry.class);
    world.update(1);
    all.with(Sentry.class).addListener(logging("guarded", calls));
    calls.clear();
    world.module(Snapshots.class).restore(snapshot);
    assertThat(calls).containsExactly("leave guarded", "enter guarded");

    post.destroy();
    all.without(Sentry.class).addListener(logging("unguarded", calls));
    calls.clear();
    world.module(Snapshots.class).restore(snapshot);

    assertThat(calls).containsExactly("enter guarded");
  }

  private static QueryListener logging(String name, List<String> calls) {
    return new QueryListener() {
      @Override
      public void onEnter(long id) {
        calls.add("enter " + name);
      }

      @Override
      public void onLeave(long id) {
        calls.add("leave " + name);
      }
    };
  }

  @Test
  void anObjectThatWasNewAtTheCaptureDoesNotGlideInAfterARestore() {
    World world = sentries();
    Transform at = world.createObject("").add(Sentry.class).ownerTransform().setInterpolated(true);
    Snapshot snapshot = world.module(Snapshots.class).capture();
    world.update(1);

    world.module(Snapshots.class).restore(snapshot);
    world.update(1);

    assertThat(at.presentedMatrix(0.5f, new Matrix4f()).m30()).isEqualTo(100);
  }
}
