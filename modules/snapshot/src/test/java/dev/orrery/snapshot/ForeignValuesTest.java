package dev.orrery.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.SceneModule;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.Source;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A field may hold what belongs to something else: a static constant, or part of a list. */
class ForeignValuesTest {
  static final class Metal {
    final int weight;

    Metal(int weight) {
      this.weight = weight;
    }
  }

  static final class Stock {
    static final Metal TIN = new Metal(7);
    static final Metal GOLD = new Metal(19);
    static final int[] SIZES = {1};
    static final List<String> MARKS = new ArrayList<>(List.of("plain"));

    private Stock() {}
  }

  /** Has no constructor for a spare. */
  static final class Rim {
    final Metal metal;

    Rim(Metal metal) {
      this.metal = metal;
    }
  }

  static final class Inlay {
    final Rim rim;

    Inlay() {
      this(Stock.TIN);
    }

    Inlay(Metal metal) {
      rim = new Rim(metal);
    }
  }

  static final class Cup extends Component {
    final Metal metal;
    final int[] sizes;
    final List<String> marks;
    final Rim rim;
    final List<Inlay> inlays = new ArrayList<>();
    final transient List<Inlay> sameInlays = inlays;

    @Inject
    Cup(World unused) {
      this(Stock.TIN, Stock.SIZES, Stock.MARKS);
    }

    Cup(Metal metal, int[] sizes, List<String> marks) {
      this.metal = metal;
      this.sizes = sizes;
      this.marks = marks;
      this.rim = new Rim(metal);
    }
  }

  static final class Shelf extends Component {
    List<Integer> front = List.of();
  }

  enum Way {
    SNAPSHOT,
    BYTES,
    SAVED_GAME,
    SCENE
  }

  private final World world =
      Games.world(
          binder -> {
            binder.install(new SceneModule());
            ComponentBinder.on(binder).noUpdate(Cup.class);
            ComponentBinder.on(binder).noUpdate(Shelf.class);
          });
  private final Snapshots snapshots = world.module(Snapshots.class);

  private Cup bringBack(Cup cup, Way way) {
    GameObject object = world.createObject("cup");
    object.setKey("cup");
    object.add(cup);
    Snapshot snapshot = snapshots.capture();
    byte[] bytes = snapshot.toBytes();
    String saved = Games.save(world);
    ByteArrayOutputStream scene = new ByteArrayOutputStream();
    world.module(Scenes.class).save(scene);
    object.destroy();
    world.update(0.1f);
    switch (way) {
      case SNAPSHOT -> snapshots.restore(snapshot);
      case BYTES -> snapshots.restore(bytes);
      case SAVED_GAME -> Games.load(world, saved);
      case SCENE -> world.module(Scenes.class).load(Source.of("cup.json", scene.toString(UTF_8)));
    }
    return world.requireByKey("cup").require(Cup.class);
  }

  @ParameterizedTest
  @EnumSource
  void constantThatAFinalFieldStartsWithIsNotOverwritten(Way way) {
    Cup cup = new Cup(Stock.GOLD, new int[] {4}, new ArrayList<>(List.of("royal")));
    cup.inlays.add(new Inlay(new Metal(11)));

    Cup back = bringBack(cup, way);

    assertThat(Stock.TIN.weight).isEqualTo(7);
    assertThat(Stock.SIZES).containsExactly(1);
    assertThat(Stock.MARKS).containsExactly("plain");
    assertThat(back).isNotSameAs(cup);
    assertThat(back.metal.weight).isEqualTo(19);
    assertThat(back.rim.metal.weight).isEqualTo(19);
    assertThat(back.sizes).containsExactly(4);
    assertThat(back.marks).containsExactly("royal");
    assertThat(back.inlays.get(0).rim.metal.weight).isEqualTo(11);
    assertThat(back.inlays).isSameAs(back.sameInlays);
  }

  @ParameterizedTest
  @EnumSource(names = {"SNAPSHOT", "SCENE"})
  void fieldThatKeptItsConstantHasItAgain(Way way) {
    assertThat(bringBack(new Cup(world), way).metal).isSameAs(Stock.TIN);
  }

  @Test
  void subListIsRefusedAtCaptureUnlessItIsImmutable() {
    Shelf shelf = world.createObject("").add(Shelf.class);
    List<Integer> all = List.of(1, 2, 3);
    for (List<Integer> whole : List.of(new ArrayList<>(all), Arrays.asList(1, 2, 3))) {
      shelf.front = whole.subList(0, 2);
      assertThatThrownBy(snapshots::capture).hasMessageContainingAll("Shelf.front", "subList");
    }

    shelf.front = all.subList(0, 2);
    Snapshot snapshot = snapshots.capture();
    shelf.front = all;
    snapshots.restore(snapshot);
    assertThat(shelf.front).containsExactly(1, 2);
  }
}
