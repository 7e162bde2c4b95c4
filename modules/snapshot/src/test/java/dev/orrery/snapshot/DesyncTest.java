package dev.orrery.snapshot;

import static dev.orrery.snapshot.Games.checksum;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.DataManager;
import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class DesyncTest {
  private record Stop(float delay) {}

  static final class Patrol extends Component {
    final List<Stop> stops = new ArrayList<>(List.of(new Stop(1), new Stop(2)));
  }

  static final class Purse {
    int coins;
  }

  private final WorldFactory worlds =
      Guice.createInjector(
              new SnapshotModule(),
              binder -> {
                ComponentBinder.on(binder).noUpdate(Patrol.class);
                ComponentBinder.on(binder).data(Stop.class);
                WorldBinder.on(binder).resource(Purse.class);
              })
          .getInstance(WorldFactory.class);

  private GameObject guard() {
    GameObject guard = worlds.create(RunMode.SIMULATION).createObject("guard");
    guard.add(Patrol.class);
    stops(guard).add(guard.id(), new Stop(1));
    return guard;
  }

  private static DataManager<Stop> stops(GameObject guard) {
    return guard.world().module(Entities.class).manager(DataType.of(Stop.class));
  }

  private DynamicTest reports(String expected, Consumer<GameObject> change) {
    return DynamicTest.dynamicTest(
        expected,
        () -> {
          World here = guard().world();
          GameObject changed = guard();
          change.accept(changed);
          assertThat(checksum(changed.world())).isNotEqualTo(checksum(here));
          assertThat(String.valueOf(here.module(Snapshots.class).firstDifference(changed.world())))
              .contains(expected);
        });
  }

  @TestFactory
  List<DynamicTest> eachKindOfDifferenceChangesTheChecksumAndIsReported() {
    return List.of(
        reports(
            "object #0v1 \"guard\", Patrol.stops[1].delay: 2 here, 2.5 there",
            guard -> guard.require(Patrol.class).stops.set(1, new Stop(2.5f))),
        reports(
            "\"guard\", Stop.delay: 1 here, -0.0 there",
            guard -> stops(guard).set(guard.id(), new Stop(-0f))),
        reports(
            "resource Purse, coins: 0 here, 3 there",
            guard -> guard.world().resource(Purse.class).coins = 3),
        reports(
            "position: nothing here, [1, 0, 0] there", guard -> guard.transform().translate(1, 0)),
        reports("tags", guard -> guard.addTag(new Tag("red"))),
        reports("key", guard -> guard.setKey("boss")),
        reports("Patrol.enabled", guard -> guard.require(Patrol.class).setEnabled(false)),
        reports("the list of posts: nothing here", guard -> guard.post(new Stop(1), 2)),
        reports(
            "the list of objects: nothing here, object #1v1 \"extra\"",
            guard -> guard.world().createObject("extra")),
        reports("the clock, tick: 0 here, 1 there", guard -> guard.world().update(0)),
        reports("the random source, state", guard -> guard.world().random().nextInt()));
  }

  @Test
  void transformThatNeverLeftTheOriginIsNoDifference() {
    World here = guard().world();
    GameObject touched = guard();
    touched.transform().setPosition(0, 0);

    assertThat(checksum(touched.world())).isEqualTo(checksum(here));
    assertThat(here.module(Snapshots.class).firstDifference(touched.world())).isNull();
  }
}
