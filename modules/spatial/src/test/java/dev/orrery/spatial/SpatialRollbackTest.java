package dev.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpatialRollbackTest {
  private final WorldFactory worlds =
      Guice.createInjector(new SpatialModule(), new SnapshotModule())
          .getInstance(WorldFactory.class);
  private final World world = worlds.create(RunMode.SIMULATION);
  private final Random random = new Random(5);

  @Test
  void aRestoreBringsBackTheSameAnswersInTheSameOrder() {
    Snapshots snapshots = world.module(Snapshots.class);
    for (int round = 0; round < 5; round++) {
      churn();
      List<String> before = answers(world);
      Snapshot snapshot = snapshots.capture();
      churn();
      assertThat(answers(world)).isNotEqualTo(before);
      snapshots.restore(snapshot);
      assertThat(answers(world)).isEqualTo(before);
    }
  }

  @Test
  void aResumedGameAnswersLikeTheOneThatWasSavedAndGoesOnAlike(@TempDir Path folder)
      throws IOException {
    churn();
    churn();
    Path file = folder.resolve("game.json");
    world.module(SavedGames.class).save(file);
    World resumed = worlds.create(RunMode.SIMULATION);
    assertThat(resumed.module(SavedGames.class).load(file)).isEmpty();
    assertThat(answers(resumed)).isEqualTo(answers(world));
    for (World each : List.of(world, resumed)) {
      each.roots().forEach(object -> object.transform().translate(1, 0));
    }
    assertThat(answers(resumed)).isEqualTo(answers(world));
  }

  /** Whole-number places and sizes, so that most hits are ties. */
  private void churn() {
    for (int i = 0; i < 300; i++) {
      world.createObject("").add(Bounds.class);
    }
    for (GameObject object : world.roots()) {
      switch (random.nextInt(8)) {
        case 0 -> object.destroy();
        case 1 -> object.setEnabled(!object.isEnabled());
        case 2 -> object.add(Bounds.class).setCategories(random.nextInt());
        case 3 -> object.components(Bounds.class).stream().limit(1).forEach(Bounds::destroy);
        case 4 -> object.components(Bounds.class).forEach(b -> b.setBox(random.nextInt(4), 1, 1));
        default -> object.transform().setPosition(random.nextInt(-9, 9), random.nextInt(-9, 9));
      }
    }
    world.update(1 / 60f);
  }

  private static List<String> answers(World world) {
    SpatialQuery query = world.module(SpatialIndex.class).query();
    List<String> answers = new ArrayList<>();
    Consumer<Bounds> note =
        b -> answers.add(b.owner().id() + "/" + b.owner().components().indexOf(b));
    query.sphere(0, 0, 0, 99).forEach(note);
    query.nearest(new Vector3f(1, 1, 0), 25).forEach(note);
    query.box(new Vector3f(-3), new Vector3f(3)).forEach(note);
    query.inCategories(2).ray(new Vector3f(-20, 0, 0), new Vector3f(1, 0, 0), 40).forEach(note);
    return answers;
  }
}
