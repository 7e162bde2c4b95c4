package dev.orrery.platformer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.platformer.hero.Hero;
import dev.orrery.platformer.level.Level;
import dev.orrery.platformer.score.Score;
import dev.orrery.scene.Scenes;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.AssetPath;
import dev.orrery.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CampaignTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PlatformerModule());

  @Test
  void goingBackIntoTheLevelBeforeAndFinishingItAgainGivesTheSameWorld(TestWorld game) {
    World world = game.world();
    Snapshots snapshots = world.module(Snapshots.class);
    world.module(Scenes.class).load(new AssetPath("game.scene.json"));
    game.step();
    Hero.in(world).ownerTransform().setPosition(193.5f, 7); // At the flag.
    Snapshot inTheMeadow = snapshots.capture();
    game.stepFor(3);
    long inTheCaves = snapshots.checksum();
    assertThat(Level.in(world).title).isEqualTo("Ember Caves");

    snapshots.restore(inTheMeadow);
    assertThat(Level.in(world).title).isEqualTo("Clover Meadow");
    game.stepFor(3);

    assertThat(snapshots.checksum()).isEqualTo(inTheCaves);
    assertThat(world.resource(Score.class).gemsOffered).isEqualTo(6);
  }
}
