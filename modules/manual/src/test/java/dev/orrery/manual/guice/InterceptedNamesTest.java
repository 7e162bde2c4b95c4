package dev.orrery.manual.guice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.matcher.Matchers;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.Hook;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldAssertions;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.Component;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Errors name the class that the user wrote, not the subclass through which Guice intercepts. */
class InterceptedNamesTest {
  @Retention(RetentionPolicy.RUNTIME)
  @interface Traced {}

  public static class Door extends Component implements Updatable {
    @Traced
    @Override
    public void update(float dt) {
      throw new IllegalStateException("stuck");
    }
  }

  public static class Alarm implements Hook<Door> {
    @Override
    public void onChange(long id, Door door) {
      ring();
    }

    @Traced
    void ring() {
      throw new IllegalStateException("ringing");
    }
  }

  public static class Weather extends WorldModule {
    @Traced
    @Override
    protected void onPauseChanged(boolean paused) {
      throw new IllegalStateException("storm");
    }

    @Override
    protected String whyNotRestorable() {
      return "It is raining.";
    }
  }

  @RegisterExtension
  static final WorldExtension WORLDS =
      WorldExtension.of(
          new SnapshotModule(),
          binder -> {
            ComponentBinder.on(binder).simple(Door.class, UpdateType.ALWAYS);
            ComponentBinder.on(binder).hook(Door.class, Alarm.class);
            WorldBinder.on(binder).module(Weather.class);
            binder.bindInterceptor(
                Matchers.any(), Matchers.annotatedWith(Traced.class), call -> call.proceed());
          });

  private static void assertNames(String expected, ThrowingCallable call) {
    assertThatThrownBy(call).hasMessageContaining(expected).hasMessageNotContaining("$$");
  }

  @Test
  void aFailedUpdateOrHookNamesTheUsersClasses(TestWorld game) {
    Door door = game.spawn(Door.class);

    assertThat(door.getClass()).isNotEqualTo(Door.class);
    assertNames("Door of object", game::step);
    assertNames("Alarm.onChange", door::markChanged);
  }

  @Test
  void misuseOfAComponentNamesTheUsersClass(TestWorld game) {
    Door door = game.spawn(Door.class);

    assertNames("Door to object", () -> door.owner().add(door));
    door.destroy();
    assertNames("Door of object", () -> door.post("knock"));
    assertNames("Door is not on an object", game.injector().getInstance(Door.class)::owner);
  }

  @Test
  void errorsAboutAModuleNameTheUsersClass(World world) {
    assertThat(world.module(Weather.class).getClass()).isNotEqualTo(Weather.class);
    assertNames("Weather: ", () -> world.setPaused(true));
    assertNames("Weather could not be restored", world.module(Snapshots.class)::capture);
    assertNames("Weather", () -> world.module(WorldModule.class));
  }

  @Test
  void failedAssertionsNameTheUsersClass(TestWorld game) {
    Door door = game.spawn(Door.class);

    assertNames("the Door of object", () -> WorldAssertions.assertThat(door).isDisabled());
    assertNames(
        "[Door]", () -> WorldAssertions.assertThat(door.owner()).hasComponent(Runnable.class));
  }
}
