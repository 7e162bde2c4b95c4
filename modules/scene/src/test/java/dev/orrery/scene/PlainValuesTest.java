package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.FormerNames;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeSet;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Plain classes and sorted collections in scenes. */
class PlainValuesTest {
  record Job(int due) {}

  enum Metal {
    IRON,
    @FormerNames("BRONZE")
    COPPER
  }

  static final class Slot {
    Metal metal = Metal.IRON;
    GameObject maker;
  }

  static final class Smith extends Component {
    final PriorityQueue<Job> jobs = new PriorityQueue<>(Comparator.comparingInt(Job::due));
    Map<String, Set<Integer>> scores = new LinkedHashMap<>();
    List<Slot> slots = new ArrayList<>();
    int skill;
    final TreeSet<Smith> masters = new TreeSet<>(Comparator.comparingInt(smith -> smith.skill));
  }

  @SuppressWarnings("ClassCanBeStatic") // That it is not static is the mistake.
  final class Inner {}

  static final class Scratchy {
    transient Vector3f scratch = new Vector3f();

    Scratchy(int unused) {}
  }

  static final class Unsavable extends Component {
    Inner inner;
    Scratchy scratchy;
    World world;
  }

  sealed interface Result<T> {}

  record Found<T>(T value) implements Result<T> {}

  /** Kotlin gives its lists such types. */
  record Results(List<? extends Result<Job>> all) {}

  private final Rig rig = new Rig(binder -> ComponentBinder.on(binder).noUpdate(Smith.class));

  private static Smith smithOf(Rig rig) {
    return rig.objects().get(0).require(Smith.class);
  }

  @Test
  void plainClassesAndAnInitializersComparatorNeedNoNewFormat() {
    Smith smith = rig.world.createObject("smith").add(Smith.class);
    smith.jobs.addAll(List.of(new Job(3), new Job(1)));
    smith.slots.add(new Slot());
    smith.slots.get(0).maker = smith.owner();
    for (int skill : new int[] {2, 1}) {
      Smith master = rig.world.createObject("master").add(Smith.class);
      master.skill = skill;
      smith.masters.add(master);
    }

    Smith back = smithOf(rig.reloaded());

    assertThat(rig.compact()).contains("'version':1").doesNotContain("$collection");
    assertThat(back.jobs.peek()).isEqualTo(new Job(1));
    assertThat(back.slots.get(0).maker).isSameAs(back.owner());
    assertThat(back.masters).extracting(master -> master.skill).containsExactly(1, 2);
  }

  @Test
  void aNestedSortedSetMakesAFileOfVersionTwo() throws IOException {
    rig.scenes.setAssetRoot(AssetRoot.classPath("v2"));
    rig.scenes.load(new AssetPath("smithy.scene.json"));

    try (InputStream fixture = getClass().getResourceAsStream("/v2/smithy.scene.json")) {
      assertThat(rig.save())
          .isEqualToNormalizingNewlines(new String(fixture.readAllBytes(), StandardCharsets.UTF_8));
    }
    smithOf(rig).scores.get("top").add(5);
    assertThat(smithOf(rig).scores.get("top")).containsExactly(9, 5, 1);
  }

  @Test
  void anObjectThatWouldLoadAsTwoIsAWarning() {
    Slot slot = new Slot();
    rig.world.createObject("smith").add(Smith.class).slots.addAll(List.of(slot, slot));

    assertThat(rig.scenes.save(new ByteArrayOutputStream()))
        .singleElement()
        .asString()
        .contains("Smith.slots", "load as two");
  }

  @Test
  void aRemovedConstantLoadsAsTheOneThatHasItsName() {
    String smith = "{'components': [{'$type': 'Smith', 'slots': [{'metal': '%s'}]}]}";

    assertThat(rig.loadOne(smith.formatted("BRONZE")).require(Smith.class).slots.get(0).metal)
        .isEqualTo(Metal.COPPER);
    assertThat(rig.error(Rig.scene(smith.formatted("TIN"))).message())
        .contains("@FormerNames(\"TIN\")");
  }

  @Test
  void typeArgumentsReachThroughAWildcardAndASealedType() {
    PropertyType found =
        rig.editing.typeOf(Results.class).property("all").type().element().variants().get(0);

    assertThat(found.property("value").type().javaType()).isEqualTo(Job.class);
  }

  @Test
  void classesThatCouldNotBeMadeAgainAreNamed() {
    assertThatThrownBy(() -> rig.editing.typeOf(Unsavable.class))
        .hasMessageContainingAll(
            "Inner is an inner class", "Scratchy.scratch is transient", "Unsavable.world");
  }

  @Test
  void aWrongItemOfALongListHasItsLine() {
    Problem error =
        rig.error(
            Rig.scene(
                "{'components': [{'$type': 'Values', 'samples': ["
                    + "1,\n".repeat(100)
                    + "true]}]}"));

    assertThat(error.line()).isEqualTo(102);
    assertThat(error.field()).isEqualTo("Values.samples[100]");
  }
}
