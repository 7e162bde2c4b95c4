package dev.orrery.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.managers.Entities;
import dev.orrery.physics.Collider;
import dev.orrery.platformer.effects.Effect;
import dev.orrery.platformer.effects.Effects;
import dev.orrery.platformer.hero.Hero;
import dev.orrery.platformer.level.Goal;
import dev.orrery.scene.Scenes;
import dev.orrery.sound.SoundEffect;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.tiled.TileMap;
import dev.orrery.world.AssetPath;
import dev.orrery.world.EventReader;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import dev.orrery.world.asset.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the files that the game is made of. */
class ContentTest {
  private static final Path RESOURCES = Path.of("src/main/resources");

  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PlatformerModule());

  /** Every scene but the campaign, so that a new level is checked too. */
  static List<String> levels() throws IOException {
    try (Stream<Path> files = Files.list(RESOURCES)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".scene.json") && !name.equals("game.scene.json"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("levels")
  void aLevelHasAHeroAndAGoalAndDrawsWithNoProblem(String file, TestWorld game) {
    World world = game.world();
    assertThat(world.module(Scenes.class).load(new AssetPath(file)).problems()).isEmpty();

    game.step(10);
    game.present();
    new Java2dRenderer().toImage(world.resource(DrawList.class), 640, 360);

    assertThat(world.module(Entities.class).manager(TileMap.class).all().get(0).problems())
        .isEmpty();
    assertThat(world.module(Assets.class).problems()).isEmpty();
    assertThat(world.module(Entities.class).manager(Hero.class).all()).hasSize(1);
    assertThat(world.module(Entities.class).manager(Goal.class).all()).isNotEmpty();
  }

  @Test
  void everyPrefabLoadsWithNoProblem(World world) throws IOException {
    try (Stream<Path> files = Files.walk(RESOURCES)) {
      assertThat(files.filter(file -> file.toString().endsWith(".prefab.json")))
          .isNotEmpty()
          .allSatisfy(
              file -> assertThat(world.module(Scenes.class).load(file).problems()).isEmpty());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"island", "ledge", "lift", "loose-rock"})
  void aPlatformsPictureEndsWhereTheHeroStands(String name, TestWorld game) {
    World world = game.world();
    AssetPath prefab = new AssetPath("prefabs/" + name + ".prefab.json");
    GameObject platform = world.module(Scenes.class).prefab(prefab).instantiate();
    Collider solid = platform.require(Collider.class);
    float top = solid.center(new Vector2f()).y + solid.size(new Vector2f()).y / 2;
    DrawList drawn = world.resource(DrawList.class);
    drawn.setTrackingOwners(true);

    game.step();
    game.present();

    assertThat(drawn.drawnAreas().get(platform).top()).isCloseTo(top, within(0.1f));
  }

  @Test
  void everyEffectHasItsSound(World world) {
    EventReader<SoundEffect> sounds = world.events(SoundEffect.class).presentationReader();
    Stream.of(Effect.values()).forEach(world.module(Effects.class)::play);

    List<AssetPath> files = new ArrayList<>();
    sounds.read(sound -> files.add(sound.sound()));

    assertThat(files)
        .hasSameSizeAs(Effect.values())
        .allSatisfy(file -> assertThat(world.module(Assets.class).findProblem(file)).isNull());
  }
}
