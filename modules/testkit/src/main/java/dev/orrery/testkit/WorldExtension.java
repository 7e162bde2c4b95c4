package dev.orrery.testkit;

import com.google.inject.Module;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Hands each test a fresh world, and closes it afterwards.
 *
 * <pre>
 * class KiteTest {
 *   &#64;RegisterExtension
 *   static final WorldExtension WORLDS = WorldExtension.of(new GameModule()).withMock(Wind.class);
 *
 *   &#64;Test
 *   void risesInTheWind(TestWorld game, Wind wind) {
 *     when(wind.strength()).thenReturn(3f);
 *     Kite kite = game.spawn(Kite.class);
 *     game.stepFor(2);
 *     assertThat(kite.owner()).isAt(0, 6);
 *   }
 * }
 * </pre>
 *
 * <p>A test, and its {@code @BeforeEach} and {@code @AfterEach} methods, may take the {@link
 * TestWorld}, its {@link World} and any mocked type as parameters. Each test has its own injector
 * and mocks. An extension is immutable: each setting returns a new one.
 */
public final class WorldExtension
    implements BeforeEachCallback, AfterEachCallback, ParameterResolver {
  private final WorldSetup setup;

  private WorldExtension(WorldSetup setup) {
    this.setup = setup;
  }

  /** Worlds made of these Guice modules, simulating, with the seed 0 and steps of 1/60 s. */
  public static WorldExtension of(Module... modules) {
    return new WorldExtension(
        new WorldSetup(List.of(modules), List.of(), RunMode.SIMULATION, 1 / 60f, builder -> {}));
  }

  /** Replaces a world module, a resource or any other Guice binding with a Mockito mock. */
  public WorldExtension withMock(Class<?> type) {
    List<Class<?>> mocked =
        Stream.concat(setup.mocked().stream(), Stream.of(type)).distinct().toList();
    return new WorldExtension(
        new WorldSetup(setup.modules(), mocked, setup.mode(), setup.delta(), setup.arguments()));
  }

  /** Sets the mode that worlds begin in. */
  public WorldExtension withRunMode(RunMode mode) {
    return new WorldExtension(
        new WorldSetup(setup.modules(), setup.mocked(), mode, setup.delta(), setup.arguments()));
  }

  /**
   * Sets the seconds of one step.
   *
   * @throws IllegalArgumentException unless it is positive and finite
   */
  public WorldExtension withStepSeconds(float seconds) {
    if (!(seconds > 0 && Float.isFinite(seconds))) {
      throw new IllegalArgumentException(
          "A step must be finite and longer than 0, but was " + seconds + " s. Try 1 / 60f.");
    }
    return new WorldExtension(
        new WorldSetup(setup.modules(), setup.mocked(), setup.mode(), seconds, setup.arguments()));
  }

  /** Configures the builder of each world: {@code withArguments(world -> world.seed(7))}. */
  public WorldExtension withArguments(Consumer<WorldFactory.Builder> arguments) {
    Consumer<WorldFactory.Builder> all = setup.arguments().andThen(arguments);
    return new WorldExtension(
        new WorldSetup(setup.modules(), setup.mocked(), setup.mode(), setup.delta(), all));
  }

  /**
   * Runs a scenario in fresh worlds, with fresh mocks, on 1, 2, 3 and 8 threads, and checks that
   * their whole state is the same after each step of the {@link TestWorld} and at the end.
   *
   * <p>A race between batches shows only if it happens, so give the scenario enough components for
   * several batches. Fields that a snapshot cannot hold must be transient.
   *
   * @throws AssertionError if the runs differ, naming the first step that differs and a field; or
   *     if the scenario runs no step
   */
  public void assertSameOnAnyThreadCount(Consumer<TestWorld> scenario) {
    ThreadCountCheck.run(setup, scenario);
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    store(context).put(TestWorld.class, new TestWorld(setup, () -> {}));
  }

  @Override
  public void afterEach(ExtensionContext context) {
    TestWorld game = store(context).remove(TestWorld.class, TestWorld.class);
    if (game != null) {
      game.close();
    }
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    Class<?> type = parameter.getParameter().getType();
    return type == TestWorld.class || type == World.class || setup.mocked().contains(type);
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Class<?> type = parameter.getParameter().getType();
    TestWorld game = store(context).get(TestWorld.class, TestWorld.class);
    if (game == null) {
      throw new ParameterResolutionException(
          ("A %s lasts for one test, so a constructor or @BeforeAll method cannot have it. Take it"
                  + " as a parameter of the test or of a @BeforeEach method.")
              .formatted(type.getSimpleName()));
    }
    if (type == TestWorld.class) {
      return game;
    }
    return type == World.class ? game.world() : game.mock(type);
  }

  private ExtensionContext.Store store(ExtensionContext context) {
    return context.getStore(ExtensionContext.Namespace.create(this));
  }
}
