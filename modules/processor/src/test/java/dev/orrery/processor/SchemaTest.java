package dev.orrery.processor;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaTest {
  private Project project;

  @BeforeEach
  void createProject(@TempDir Path root) throws IOException {
    project =
        new Project(root)
            .write("hud.Node", "@DataComponent public record Node(int depth) {}")
            .write("hud.Button", "@ManagedComponent public class Button extends Component {}")
            .write(
                "game.GameSchema",
                """
                @WorldSchema(
                    groups = {
                      @WorldSchema.Group(
                          name = "core",
                          components = {Light.class, Node.class, Switch.class, Wait.class},
                          tags = "power-up"),
                      @WorldSchema.Group(name = "ui", components = {hud.Node.class, hud.Button.class})
                    },
                    events = Scored.class,
                    resources = {Score.class, Level.class},
                    optionalResources = Audio.class)
                public interface GameSchema {}
                @DataComponent record Light(float power) {}
                @DataComponent record Wait(int steps) {}
                record Node(String name) {}
                @ManagedComponent class Switch extends Component {}
                record Scored(int points) {}
                class Score { int points; }
                class Level { int number = 1; }
                class Audio {}
                @Registered class Referee extends WorldModule {
                  final EventReader<Scored> scores;
                  final Score score;
                  @Inject Referee(GameWorld game) {
                    scores = game.events().scored().reader();
                    score = game.resources().score();
                  }
                  protected void initialize(Schedule schedule) {
                    schedule.add("count", step -> scores.read(each -> score.points += each.points()));
                  }
                }
                """);
  }

  @Test
  void aGetIsEmptyAndASetWritesNothingWithoutTheComponent() throws Exception {
    project.run(
        "game",
        """
        GameWorld game = GameWorld.of(world);
        long id = game.spawn(GameWorld.UI_NODE);
        assertThat(game.core().light(id)).isEmpty();
        assertThat(game.core().switch_(id)).isEmpty();
        assertThat(game.core().setLight(id, new Light(1))).isFalse();
        assertThat(game.core().hasLight(id)).isFalse();

        game.core().addLight(id, new Light(2));
        assertThat(game.core().setLight(id, new Light(3))).isTrue();
        assertThat(game.core().light(id)).contains(new Light(3));
        assertThat(game.core().lightManager().getPower(id)).isEqualTo(3);
        Switch lever = game.core().addSwitch(id);
        assertThat(game.core().switch_(id)).containsSame(lever);

        game.despawn(id);
        game.spawn(GameWorld.LIGHT.and(GameWorld.SWITCH));
        assertThat(game.core().light(id)).isEmpty();
        assertThat(game.core().switch_(id)).isEmpty();
        assertThat(game.core().setLight(id, new Light(4))).isFalse();
        """);
  }

  @Test
  void constantsCombineIntoSetsAcrossGroups() throws Exception {
    project.run(
        "game",
        """
        try (World byName = create(new GameRegistrations())) {
          GameWorld game = GameWorld.of(byName);
          ComponentSet set = GameWorld.POWER_UP.and(GameWorld.CORE_NODE).and(GameWorld.UI_NODE);
          long[] ids = game.spawn(set.and(GameWorld.BUTTON), 5);
          assertThat(game.has(ids[0], set)).isTrue();
          assertThat(byName.tagged(GameWorld.POWER_UP_TAG)).hasSize(5);
          assertThat(game.ui().node(ids[0])).contains(new hud.Node(0));
          assertThat(game.ui().nodeManager().group()).isEqualTo("ui");
          assertThat(game.core().nodeManager().group()).isEqualTo("core");

          game.core().removePowerUp(ids[1]);
          game.add(ids[2], GameWorld.WAIT);
          assertThat(game.core().wait_(ids[2])).contains(new Wait(0));
          game.despawn(game.query(set).without(GameWorld.WAIT));
          assertThat(game.query(GameWorld.UI_NODE).ids()).containsExactlyInAnyOrder(ids[1], ids[2]);
        }
        """);
  }

  @Test
  void resourcesAreConstructedUnlessBoundAndOptionalOnesNeedTheirModule() throws Exception {
    project.run(
        "game",
        """
        GameWorld game = GameWorld.of(world);
        game.events().scored().send(new Scored(50));
        world.update(1);
        assertThat(game.resources().score().points).isEqualTo(50);
        assertThat(game.resources().level().number).isEqualTo(1);
        assertThat(game.resources().audio()).isEmpty();

        Level bound = new Level();
        com.google.inject.Module feature = binder -> {
          WorldBinder.on(binder).resource(Audio.class);
          WorldBinder.on(binder).resource(Level.class).initially().toInstance(bound);
        };
        try (World other = create(discovery, feature)) {
          assertThat(GameWorld.of(other).resources().audio()).isPresent();
          assertThat(GameWorld.of(other).resources().level()).isSameAs(bound);
          assertThat(GameWorld.of(other).resources().score().points).isZero();
        }
        """);
  }
}
