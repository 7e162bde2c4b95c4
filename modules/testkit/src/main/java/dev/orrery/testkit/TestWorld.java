package dev.orrery.testkit;

import com.google.inject.Binder;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.util.Modules;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.world.Component;
import dev.orrery.world.Phase;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import dev.orrery.world.WorldScoped;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.mockito.Mockito;
import org.mockito.invocation.InvocationOnMock;

/**
 * One test's world, with its mocks and a way to make time pass. A {@link WorldExtension} hands it
 * out.
 *
 * <pre>{@code
 * Fuse fuse = game.spawn(Fuse.class);
 * game.stepFor(2.5);
 * game.stepUntil(() -> !fuse.isAlive(), 10);
 * }</pre>
 *
 * <p>The world is created when it is first used, so a mock can be stubbed before the world's
 * modules are initialized. Any method that uses the world then throws what {@link
 * WorldFactory.Builder#create} throws, or Guice's {@code CreationException} if the bindings are
 * wrong. The methods that step throw what {@link World#update} throws.
 */
public final class TestWorld {
  private final WorldSetup setup;
  private final Runnable afterStep;
  private final Map<Class<?>, Object> mocks = new LinkedHashMap<>();
  private @Nullable Injector injector;
  private @Nullable World world;

  TestWorld(WorldSetup setup, Runnable afterStep) {
    this.afterStep = afterStep;
    this.setup = setup;
    for (Class<?> type : setup.mocked()) {
      mocks.put(type, Mockito.mock(type, TestWorld::answer));
    }
  }

  /** The world itself. */
  public World world() {
    if (world == null) {
      WorldFactory.Builder builder =
          injector().getInstance(WorldFactory.class).builder(setup.mode());
      setup.arguments().accept(builder);
      world = builder.create();
    }
    return world;
  }

  /** This test's injector, for what is bound outside the world. */
  public Injector injector() {
    if (injector == null) {
      injector = Guice.createInjector(Modules.override(setup.modules()).with(this::bindOwn));
    }
    return injector;
  }

  /**
   * This test's mock of a type that was named in {@link WorldExtension#withMock}.
   *
   * @throws IllegalArgumentException if the type was not named there
   */
  public <T> T mock(Class<T> type) {
    Object mock = mocks.get(type);
    if (mock == null) {
      throw new IllegalArgumentException(
          "%s is not mocked in this test. Add .withMock(%s.class) to the WorldExtension."
              .formatted(type.getName(), type.getSimpleName()));
    }
    return type.cast(mock);
  }

  /**
   * Creates an object that is named after a component class, and returns its new component.
   *
   * @throws IllegalArgumentException if the class has no manager, or cannot be constructed
   */
  public <C extends Component> C spawn(Class<C> type) {
    return world().createObject(type.getSimpleName()).add(type);
  }

  /** Runs one step. */
  public void step() {
    world().update(setup.delta());
    afterStep.run();
  }

  /**
   * Runs this many steps.
   *
   * @throws IllegalArgumentException if the count is negative
   */
  public void step(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("Cannot run " + count + " steps. Pass 0 or more.");
    }
    for (int i = 0; i < count; i++) {
      step();
    }
  }

  /**
   * Runs the fewest whole steps that last this long: 60 for one second, at the usual length.
   *
   * @throws IllegalArgumentException if the time is negative, NaN or more steps than an {@code int}
   *     can count
   */
  public void stepFor(double seconds) {
    step(stepsIn(seconds));
  }

  /**
   * Runs steps until a condition holds, and returns how many that took.
   *
   * @throws AssertionError if it does not hold within this many seconds of steps
   * @throws IllegalArgumentException if the time is negative, NaN or more steps than an {@code int}
   *     can count
   */
  public int stepUntil(BooleanSupplier condition, double maxSeconds) {
    int maxSteps = stepsIn(maxSeconds);
    int steps = 0;
    for (; !condition.getAsBoolean(); steps++) {
      if (steps == maxSteps) {
        throw new AssertionError(
            "The condition was still false after %s s (%d steps) of %s%s."
                .formatted(
                    maxSeconds,
                    steps,
                    world(),
                    world().isSimulating() ? "" : ", which is not simulating"));
      }
      step();
    }
    return steps;
  }

  /** Runs {@link Phase#PRESENT} once, for a frame that shows the end of the last step. */
  public void present() {
    world().present(setup.delta(), 1);
  }

  void close() {
    if (world != null) {
      world.close();
    }
  }

  private int stepsIn(double seconds) {
    // A float step differs slightly from its decimal value, which must not add a whole step.
    double steps = Math.ceil(seconds / setup.delta() * (1 - 2e-7));
    if (!(seconds >= 0 && steps <= Integer.MAX_VALUE)) {
      throw new IllegalArgumentException(
          "Cannot step for %s s. Pass a time from 0 to that of %d steps."
              .formatted(seconds, Integer.MAX_VALUE));
    }
    return (int) steps;
  }

  private void bindOwn(Binder binder) {
    ComponentBinder.on(binder).noUpdate(MessageRecorder.class);
    mocks.keySet().forEach(type -> bindMock(binder, type));
  }

  private <T> void bindMock(Binder binder, Class<T> type) {
    T mock = mock(type);
    // Guice would inject the fields of an instance, and a mock of a class has the class's fields.
    if (type.isInterface()) {
      binder.bind(type).toInstance(mock);
    } else if (mock instanceof WorldModule) {
      binder.bind(type).toProvider(() -> mock).in(WorldScoped.class);
    } else {
      binder.bind(type).toProvider(() -> mock);
    }
  }

  /** A mock of a module's class must still do the bookkeeping that its world relies on. */
  private static @Nullable Object answer(InvocationOnMock call) throws Throwable {
    boolean bookkeeping = call.getMethod().getDeclaringClass() == WorldModule.class;
    return bookkeeping ? call.callRealMethod() : Mockito.RETURNS_DEFAULTS.answer(call);
  }
}
