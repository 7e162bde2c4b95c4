package dev.orrery.testkit;

import static dev.orrery.testkit.WorldAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import dev.orrery.testkit.KiteGame.Kite;
import dev.orrery.testkit.KiteGame.Rules;
import dev.orrery.testkit.KiteGame.Weather;
import dev.orrery.testkit.KiteGame.Wind;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldExtensionTest {
  @Nested
  @TestInstance(TestInstance.Lifecycle.PER_CLASS)
  class EachTest {
    @RegisterExtension
    final WorldExtension worlds = WorldExtension.of(new KiteGame()).withMock(Wind.class);

    private final List<World> seen = new ArrayList<>();

    @BeforeEach
    void addOneObject(World world) {
      seen.add(world);
      world.createObject("scenery");
    }

    @RepeatedTest(2)
    void getsAFreshWorldAndFreshMocks(TestWorld game, World world, Wind wind) {
      assertThat(game.world()).isSameAs(world);
      assertThat(world.objectCount()).isOne();
      game.spawn(Kite.class);
      game.step(3);
      verify(wind, times(1 + 3)).strength();
    }

    @AfterAll
    void hasItsWorldClosed() {
      assertThat(seen).hasSize(2).doesNotHaveDuplicates().allMatch(World::isClosed);
    }
  }

  @Nested
  class Mocks {
    @RegisterExtension
    final WorldExtension worlds =
        WorldExtension.of(new KiteGame()).withMock(Wind.class).withMock(Rules.class);

    @Test
    void areInjectedIntoComponents(TestWorld game, Wind wind) {
      when(wind.strength()).thenReturn(3f);
      Kite kite = game.spawn(Kite.class);
      game.stepFor(2);
      assertThat(kite.owner()).hasName("Kite").isAt(0, 6);
    }

    @Test
    void canBeStubbedBeforeModulesAreInitialized(TestWorld game, Wind wind) {
      verifyNoInteractions(wind);
      when(wind.strength()).thenReturn(5f);
      assertThat(game.world().module(Weather.class).atFirst).isEqualTo(5f);
    }

    @Test
    void replaceResources(World world, Rules rules) {
      assertThat(world.resource(Rules.class)).isSameAs(rules);
      assertThat(rules.kites()).isZero();
    }

    @Test
    void mustBeDeclared(TestWorld game) {
      assertThatThrownBy(() -> game.mock(Weather.class))
          .hasMessageContaining("Add .withMock(Weather.class)");
    }
  }

  @Nested
  class Settings {
    @RegisterExtension
    final WorldExtension worlds =
        WorldExtension.of(new KiteGame())
            .withArguments(world -> world.name("meadow"))
            .withMock(Weather.class)
            .withRunMode(RunMode.EDITOR)
            .withStepSeconds(0.25f);

    @Test
    void aFinalModuleClassCanBeMocked(TestWorld game, Weather weather) {
      when(weather.forecast()).thenReturn("storm");
      game.step();
      assertThat(game.world().module(Weather.class).forecast()).isEqualTo("storm");
    }

    @Test
    void reachTheWorld(TestWorld game) {
      assertThatThrownBy(() -> game.stepUntil(() -> false, 1))
          .isInstanceOf(AssertionError.class)
          .hasMessage(
              "The condition was still false after 1.0 s (4 steps) of world \"meadow\", which is"
                  + " not simulating.");
    }

    @Test
    void refuseAStepOfNoLength() {
      assertThatThrownBy(() -> worlds.withStepSeconds(0)).hasMessageContaining("longer than 0");
    }
  }

  @Nested
  class Time {
    @RegisterExtension
    final WorldExtension worlds = WorldExtension.of(new KiteGame()).withStepSeconds(0.01f);

    @ParameterizedTest
    @CsvSource({"0, 0", "0.001, 1", "0.07, 7", "1, 100", "1.005, 101", "30, 3000"})
    void secondsBecomeTheFewestStepsThatLastSoLong(double seconds, long steps, TestWorld game) {
      game.stepFor(seconds);
      assertThat(game.world().clock().tick()).isEqualTo(steps);
    }

    @Test
    void stepUntilStopsAsSoonAsTheConditionHolds(TestWorld game) {
      Kite kite = game.spawn(Kite.class);
      assertThat(game.stepUntil(() -> kite.updates == 7, 0.07)).isEqualTo(7);
      assertThat(game.stepUntil(() -> kite.updates == 7, 1)).isZero();
    }

    @Test
    void cannotRunBackwardsOrForEver(TestWorld game) {
      assertThatThrownBy(() -> game.step(-1)).hasMessageContaining("-1 steps");
      assertThatThrownBy(() -> game.stepFor(Double.NaN)).hasMessageContaining("NaN s");
      assertThatThrownBy(() -> game.stepUntil(() -> false, 1 / 0.0))
          .hasMessageContaining("Infinity s");
    }

    @Test
    void aRecorderKeepsMessagesInTheOrderOfArrival(TestWorld game) {
      MessageRecorder heard = game.spawn(MessageRecorder.class);
      heard.owner().post("late", 0.5);
      heard.owner().post(7);
      heard.owner().send("now");
      game.stepFor(1);
      heard.owner().destroy();
      assertThat(heard.messages()).containsExactly("now", 7, "late");
      assertThat(heard.messages(String.class)).containsExactly("now", "late");
      heard.clear();
      assertThat(heard.messages()).isEmpty();
    }
  }
}
