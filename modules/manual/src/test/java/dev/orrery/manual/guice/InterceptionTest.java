package dev.orrery.manual.guice;

import static dev.orrery.manual.guice.Games.component;
import static dev.orrery.manual.guice.Games.refusal;
import static dev.orrery.manual.guice.Games.world;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.matcher.Matchers;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.scene.Scenes;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.Captured;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An intercepted instance belongs to a generated subclass, which must show nowhere. */
@SuppressWarnings("UnusedVariable") // A parameter may be there only for Guice to inject.
class InterceptionTest {
  @Retention(RetentionPolicy.RUNTIME)
  @interface Traced {}

  record Push() {}

  public static class Door extends Component implements Updatable {
    int steps;
    Lock lock;

    @Traced
    @Override
    public void update(float dt) {
      steps++;
    }

    @Traced
    @OnMessage
    void on(Push push) {}
  }

  public static class Lock extends Component {
    @Inject World injected;

    @Traced
    void turn() {}
  }

  public static class Bell extends Component {
    int rings;

    @Inject
    Bell(World world) {}

    @Traced
    void ring() {
      rings++;
    }
  }

  public static class Bells extends ComponentManager<Bell> {
    Bells() {
      super(Bell.class);
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("toll", this::toll);
    }

    @Traced
    void toll(UpdateContext step) {
      active(step).forEach(Bell::ring);
    }
  }

  public static class Weather extends WorldModule {
    @Captured int days;

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("pass", this::pass);
    }

    @Traced
    void pass(UpdateContext step) {
      days++;
    }
  }

  public static class Score {
    int points;

    @Traced
    void win() {
      points++;
    }
  }

  private static final Module GAME =
      binder -> {
        binder.install(new SnapshotModule());
        ComponentBinder components = ComponentBinder.on(binder);
        components.simple(Door.class, UpdateType.WHEN_SIMULATING);
        components.noUpdate(Lock.class);
        components.custom(Bell.class, Bells.class);
        WorldBinder.on(binder).module(Weather.class);
        WorldBinder.on(binder).resource(Score.class);
      };

  private final List<String> calls = new ArrayList<>();
  private final Module tracing =
      binder ->
          binder.bindInterceptor(
              Matchers.any(),
              Matchers.annotatedWith(Traced.class),
              call -> {
                calls.add(call.getMethod().getName());
                return call.proceed();
              });

  @TempDir Path folder;

  private static World played(Module... modules) {
    World world = world(modules);
    GameObject gate = world.createObject("gate");
    gate.add(new Lock());
    Door door = gate.add(Door.class);
    door.lock = gate.add(Lock.class);
    gate.add(Bell.class);
    world.update(1);
    gate.send(new Push());
    door.lock.turn();
    world.resource(Score.class).win();
    return world;
  }

  @Test
  void componentsManagersModulesAndResourcesAreIntercepted() {
    played(GAME, tracing);
    assertThat(calls)
        .containsExactlyInAnyOrder("update", "toll", "ring", "pass", "on", "turn", "win");
  }

  @Test
  void interceptionChangesNoSavedGameSceneOrChecksum() throws IOException {
    World traced = played(GAME, tracing);
    World plain = played(GAME);
    traced.module(SavedGames.class).save(folder.resolve("traced.save.json"));
    plain.module(SavedGames.class).save(folder.resolve("plain.save.json"));
    assertThat(traced.module(Scenes.class).save(folder.resolve("traced.scene.json"))).isEmpty();
    plain.module(Scenes.class).save(folder.resolve("plain.scene.json"));

    assertThat(folder.resolve("traced.save.json"))
        .hasSameTextualContentAs(folder.resolve("plain.save.json"));
    assertThat(folder.resolve("traced.scene.json"))
        .hasSameTextualContentAs(folder.resolve("plain.scene.json"));
    assertThat(traced.module(Snapshots.class).checksum())
        .isEqualTo(plain.module(Snapshots.class).checksum());
    assertThat(traced.module(Snapshots.class).firstDifference(plain)).isNull();
  }

  @Test
  void anInterceptedWorldLoadsASavedGameAndAScene() {
    World plain = played(GAME);
    plain.module(SavedGames.class).save(folder.resolve("a.save.json"));
    plain.module(Scenes.class).save(folder.resolve("a.scene.json"));
    World resumed = world(GAME, tracing);
    World level = world(GAME, tracing);

    assertThat(resumed.module(SavedGames.class).load(folder.resolve("a.save.json"))).isEmpty();
    assertThat(resumed.module(Snapshots.class).firstDifference(plain)).isNull();
    level.module(Scenes.class).load(folder.resolve("a.scene.json"));
    GameObject gate = level.roots().get(0);
    assertThat(gate.require(Door.class).lock).isSameAs(gate.components().get(2));
  }

  @Test
  void aRestoreBringsBackAnInterceptedComponent() {
    World world = played(GAME, tracing);
    Snapshot before = world.module(Snapshots.class).capture();
    world.roots().get(0).destroy();
    world.module(Snapshots.class).restore(before);
    calls.clear();
    world.update(1);

    assertThat(calls).contains("update", "ring");
    assertThat(world.roots().get(0).require(Door.class).steps).isEqualTo(2);
  }

  @Test
  void theProfilerShowsTheNamesThatTheUserWrote() {
    World world = played(GAME, tracing);
    world.profiler().setEnabled(true);
    world.update(1);
    assertThat(world.profiler().timings())
        .extracting(timing -> timing.function().toString())
        .contains("Weather.pass", "Bells.toll");
  }

  @Test
  void anInterceptedInstanceCanBeAdded() {
    Injector injector = Guice.createInjector(GAME, tracing);
    World world = injector.getInstance(WorldFactory.class).create(RunMode.SIMULATION);
    world.createObject("").add(injector.getInstance(Door.class));
    world.update(1);
    assertThat(calls).contains("update");
  }

  static final class Sealed extends Component {
    @Traced
    void open() {}
  }

  @Test
  void aFinalComponentThatMatchesIsRefused() {
    assertThat(refusal(component(Sealed.class), tracing))
        .contains("Sealed matches an interceptor", "Remove final");
  }
}
