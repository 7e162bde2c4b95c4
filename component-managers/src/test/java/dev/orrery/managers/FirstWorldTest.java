package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.AbstractModule;
import com.google.inject.Guice;
import com.google.inject.Inject;
import com.google.inject.util.Modules;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** A small game from end to end, wired the way the manual shows. */
class FirstWorldTest {
  record Stop() {}

  record Position(float x, float y) {}

  record Velocity(float x, float y) {}

  static final DataType<Position> POSITION = DataType.of(Position.class);
  static final DataType<Velocity> VELOCITY = DataType.of(Velocity.class);
  static final Column<float[]> X = POSITION.column("x", float[].class);
  static final Column<float[]> VX = VELOCITY.column("x", float[].class);

  interface Wind {
    float speed();
  }

  static final class GustyWind extends WorldModule implements Wind {
    @Override
    public float speed() {
      return 2;
    }
  }

  static final class Spinner extends Component implements Updatable {
    @Override
    public void update(float dt) {
      owner().transform().rotateZ(dt);
    }

    @OnMessage
    void on(Stop stop) {
      setEnabled(false);
    }
  }

  static final class Shot extends Component {}

  static final class ShotManager extends ComponentManager<Shot> {
    private final Wind wind;
    private final Query moving;

    @Inject
    ShotManager(Wind wind, Entities entities) {
      super(Shot.class, StoragePolicy.COMPACT);
      this.wind = wind;
      this.moving = entities.query(POSITION.and(VELOCITY));
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("fly", this::fly).in(Phase.ASYNC).batchSize(16).after(Wind.class);
      schedule.add("move", moving.eachChunk(ShotManager::move)).in(Phase.ASYNC).batchSize(16);
    }

    private void fly(UpdateContext step) {
      for (Shot shot : active(step)) {
        shot.owner().transform().translate(wind.speed() * step.delta(), 0);
      }
    }

    private static void move(Chunk chunk, UpdateContext step) {
      float[] x = chunk.write(X);
      float[] vx = chunk.read(VX);
      for (int row = chunk.start(); row < chunk.end(); row++) {
        x[row] += vx[row] * step.delta();
      }
    }
  }

  static final class GameModule extends AbstractModule {
    @Override
    protected void configure() {
      ComponentBinder components = ComponentBinder.on(binder());
      components.simple(Spinner.class, UpdateType.WHEN_SIMULATING);
      components.custom(Shot.class, ShotManager.class);
      components.data(Position.class);
      components.data(Velocity.class);
      WorldBinder.on(binder()).module(Wind.class).to(GustyWind.class);
    }
  }

  private static World create(com.google.inject.Module... modules) {
    return Guice.createInjector(modules).getInstance(WorldFactory.class).create(RunMode.SIMULATION);
  }

  @Test
  void aSpinnerTurnsUntilItIsToldToStop() {
    try (World world = create(new GameModule(), new GameModule())) {
      GameObject fan = world.createObject("fan");
      Spinner blade = fan.createChild("blade").add(Spinner.class);
      world.update(0.5f);
      fan.sendDown(new Stop());
      world.update(0.5f);
      assertThat(blade.owner().transform().globalRotationZ()).isBetween(0.499f, 0.501f);
    }
  }

  @Test
  void batchesMoveEveryComponentAndEveryRow() {
    try (World world = create(new GameModule())) {
      Entities entities = world.module(Entities.class);
      long[] ids =
          entities.spawn(
              POSITION.and(VELOCITY).and(Shot.class),
              100,
              chunk -> Arrays.fill(chunk.write(VX), chunk.start(), chunk.end(), 4));
      world.update(0.5f);
      for (long id : ids) {
        assertThat(entities.manager(POSITION).get(id)).isEqualTo(new Position(2, 0));
        assertThat(world.require(id).transform().globalX()).isEqualTo(1);
      }
    }
  }

  @Test
  void aSecondManagerFailsUnlessItOverridesTheFirst() {
    com.google.inject.Module still = binder -> ComponentBinder.on(binder).noUpdate(Spinner.class);
    assertThatThrownBy(() -> create(new GameModule(), still))
        .hasMessageContaining("Spinner: every component type needs exactly one")
        .hasMessageContaining("GameModule.configure(FirstWorldTest.java:");
    try (World world = create(Modules.override(new GameModule()).with(still))) {
      assertThat(world.module(Entities.class).manager(Spinner.class).kind())
          .isEqualTo(ManagerKind.NO_UPDATE);
    }
  }
}
