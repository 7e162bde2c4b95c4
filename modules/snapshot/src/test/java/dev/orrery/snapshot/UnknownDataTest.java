package dev.orrery.snapshot;

import static dev.orrery.snapshot.Games.checksum;
import static dev.orrery.snapshot.Games.load;
import static dev.orrery.snapshot.Games.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.DataManager;
import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.snapshot.arena.Arena;
import dev.orrery.snapshot.arena.Ledger;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** A game saved by a full build goes through a lesser one, and back. */
class UnknownDataTest {
  static final class Full {
    record Trim(int width, int gloss) {}

    record Mass(int kg, int volume) {}

    record Charge(int volts) {}

    record Ring(int times) {}

    static final class Purse {
      int coins;
      int gems;
    }

    static final class Gate extends Component {
      int angle;
      int rust;
      int rings;
      Full.@Nullable Trim trim;
      @Nullable Component lamp;

      @OnMessage
      void on(Ring ring) {
        rings += ring.times();
      }
    }

    static final class Lamp extends Component {
      int starts;
      @Nullable GameObject lights;
      @Nullable Gate gate;

      @Override
      protected void onSimulationStarted() {
        starts++;
      }
    }
  }

  static final class Lesser {
    record Trim(int width) {}

    record Mass(int kg) {}

    static final class Purse {
      int coins;
    }

    static final class Gate extends Component {
      int angle;
      int rings;
      Lesser.@Nullable Trim trim;
      @Nullable Component lamp;
    }
  }

  private final World original = full();
  private final World lesser =
      Games.world(
          binder -> {
            ComponentBinder.on(binder).noUpdate(Lesser.Gate.class);
            ComponentBinder.on(binder).data(Lesser.Mass.class);
            WorldBinder.on(binder).resource(Lesser.Purse.class);
          });

  private static World full() {
    return Games.world(
        binder -> {
          ComponentBinder.on(binder).noUpdate(Full.Gate.class);
          ComponentBinder.on(binder).noUpdate(Full.Lamp.class);
          ComponentBinder.on(binder).data(Full.Mass.class);
          ComponentBinder.on(binder).data(Full.Charge.class);
          WorldBinder.on(binder).resource(Full.Purse.class);
          WorldBinder.on(binder).message(Full.Ring.class);
        });
  }

  private static <T extends Record> DataManager<T> data(World world, Class<T> type) {
    return world.module(Entities.class).manager(DataType.of(type));
  }

  /** Builds a gate with a lamp, and a post whose lamp is the gate's, and loads them. */
  private List<Problem> handOver() {
    GameObject door = original.createObject("gate");
    GameObject post = original.createObject("post");
    door.setKey("gate");
    post.setKey("post");
    door.add(Full.Lamp.class);
    Full.Gate gate = door.add(Full.Gate.class);
    Full.Lamp lamp = post.add(Full.Lamp.class);
    gate.rust = 5;
    gate.trim = new Full.Trim(1, 2);
    gate.lamp = lamp;
    lamp.lights = door;
    lamp.gate = gate;
    data(original, Full.Mass.class).add(door.id(), new Full.Mass(3, 4));
    data(original, Full.Charge.class).add(door.id(), new Full.Charge(12));
    data(original, Full.Charge.class).add(post.id(), new Full.Charge(230));
    original.resource(Full.Purse.class).gems = 9;
    original.update(1);
    gate.post(new Full.Ring(2), 1);
    return load(lesser, save(original));
  }

  private World handBack() {
    World back = full();
    load(back, save(lesser));
    return back;
  }

  @Test
  void unknownTypesAndFieldsAreReportedAndWrittenBack() {
    assertThat(handOver().toString()).contains("Lamp", "Charge", "Ring", "rust", "gloss", "gems");

    World back = full();

    assertThat(load(back, save(lesser))).isEmpty();
    assertThat(save(back)).isEqualTo(save(original));
  }

  @Test
  void wholeGameSurvivesTwoTripsThroughABuildThatKnowsNoneOfIt() {
    WorldFactory arenas = Arena.worlds(StoragePolicy.COMPACT, 1);
    for (int seed = 1; seed <= 5; seed++) {
      World arena = arenas.builder(RunMode.SIMULATION).seed(seed).create();
      Games.play(arena, seed, 30);
      World back = arenas.create(RunMode.SIMULATION);
      World bare = Games.world(binder -> {});

      load(bare, save(arena));
      String once = save(bare);
      load(bare, once);

      assertThat(save(bare)).isEqualTo(once);
      assertThat(load(back, once)).isEmpty();
      assertThat(save(back)).isEqualTo(save(arena));
      assertThat(Games.play(back, seed, 10)).isEqualTo(Games.play(arena, seed, 10));
    }
  }

  @Test
  void rowsKeepTheirOrderThroughABuildThatKnowsOneOfTheirTypes() {
    WorldFactory arenas = Arena.worlds(StoragePolicy.COMPACT, 1);
    World arena = arenas.builder(RunMode.SIMULATION).seed(7).create();
    Games.play(arena, 7, 30);
    World partial = Games.world(binder -> ComponentBinder.on(binder).data(Arena.Position.class));
    World back = arenas.create(RunMode.SIMULATION);

    load(partial, save(arena));

    assertThat(load(back, save(partial))).isEmpty();
    assertThat(back.module(Snapshots.class).firstDifference(arena)).isNull();
  }

  @Test
  void gameStillLoadsAndRunsAfterTheLesserBuildHasChangedItsObjects() {
    WorldFactory arenas = Arena.worlds(StoragePolicy.COMPACT, 1);
    for (int seed = 1; seed <= 5; seed++) {
      World arena = arenas.builder(RunMode.SIMULATION).seed(seed).create();
      Games.play(arena, seed, 30);
      load(lesser, save(arena));
      List<GameObject> roots = List.copyOf(lesser.roots());
      for (int i = 0; i + 1 < roots.size(); i += 3) {
        roots.get(i).destroy();
        roots.get(i + 1).setEnabled(!roots.get(i + 1).isEnabled());
      }
      lesser.update(1);
      lesser.createObject("new");
      World back = arenas.create(RunMode.SIMULATION);

      load(back, save(lesser));

      Games.play(back, seed, 10);
      back.resource(Ledger.class).check(back);
    }
  }

  @Test
  void keptDataIsNoPartOfTheChecksumOrOfAComparison() {
    handOver();
    World other = Games.world(binder -> {});
    String text = save(original);
    load(other, text.replace("230", "110").replace("\"rust\": 5", "\"rust\": 6"));
    World plain = Games.world(binder -> {});
    load(plain, text);

    assertThat(save(other)).isNotEqualTo(save(plain));
    assertThat(checksum(other)).isEqualTo(checksum(plain));
    assertThat(other.module(Snapshots.class).firstDifference(plain)).isNull();
  }

  @Test
  void changesOfTheLesserBuildJoinWhatItKept() {
    handOver();
    long post = lesser.requireByKey("post").id();
    lesser.requireByKey("gate").require(Lesser.Gate.class).angle = 90;
    data(lesser, Lesser.Mass.class).add(post, new Lesser.Mass(8));
    lesser.update(5);

    World back = handBack();
    back.update(1);

    Full.Gate gate = back.requireByKey("gate").require(Full.Gate.class);
    assertThat(List.of(gate.angle, gate.rust, gate.rings)).containsExactly(90, 5, 2);
    assertThat(data(back, Full.Mass.class).get(post)).isEqualTo(new Full.Mass(8, 0));
    assertThat(data(back, Full.Charge.class).get(post)).isEqualTo(new Full.Charge(230));
  }

  @Test
  void keptDataDiesWithItsObjectAndReferencesToItLoadAsDestroyed() {
    handOver();
    lesser.requireByKey("gate").destroy();
    lesser.update(1);
    lesser.createObject("heir").add(Lesser.Gate.class);
    World back = full();

    assertThat(save(lesser)).doesNotContain("rust", "volume", "Ring");
    assertThat(load(back, save(lesser)).toString()).contains("loads as destroyed");

    Full.Lamp lamp = back.requireByKey("post").require(Full.Lamp.class);
    assertThat(lamp.lights).matches(object -> !object.isAlive());
    assertThat(lamp.gate).matches(gate -> !gate.isAlive());
  }

  @Test
  void unknownFieldsDieWithTheirComponent() {
    handOver();
    lesser.requireByKey("gate").require(Lesser.Gate.class).destroy();
    lesser.update(1);

    assertThat(handBack().requireByKey("post").require(Full.Lamp.class).gate)
        .matches(gate -> !gate.isAlive());
    lesser.requireByKey("gate").add(Lesser.Gate.class);
    assertThat(save(lesser)).doesNotContain("rust").contains("volume");
  }

  @Test
  void unknownComponentFollowsItsObjectOffAndOnAgain() {
    handOver();
    lesser.requireByKey("post").setEnabled(false);
    lesser.update(1);
    assertThat(handBack().requireByKey("post").require(Full.Lamp.class).isActive()).isFalse();

    load(lesser, save(lesser));
    lesser.requireByKey("post").setEnabled(true);
    lesser.update(1);
    World back = handBack();
    back.update(1);

    assertThat(back.requireByKey("post").require(Full.Lamp.class).starts).isEqualTo(2);
  }

  @Test
  void rollbackBringsKeptDataBackWithWhatItRevives() {
    handOver();
    String before = save(lesser);
    Snapshots snapshots = lesser.module(Snapshots.class);
    Snapshot snapshot = snapshots.capture();

    for (int round = 0; round < 2; round++) {
      lesser.clear();
      snapshots.restore(snapshot);
      assertThat(save(lesser)).isEqualTo(before);
    }
  }

  @Test
  void entriesOfTheWorldLastUntilAClearOrALoadThatSucceeds() {
    World bare = Games.world(binder -> {});
    String empty = save(bare);
    load(bare, save(original));
    assertThatThrownBy(() -> load(bare, "{")).isInstanceOf(SceneException.class);
    assertThat(save(bare)).contains("Purse");

    bare.clear();
    assertThat(save(bare)).doesNotContain("Purse");

    load(bare, save(original));
    load(bare, empty);
    assertThat(save(bare)).doesNotContain("Purse");
  }
}
