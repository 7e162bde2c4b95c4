package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.OrderedSet;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.file.Source;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.Component;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class GdxCodecsTest {
  static final class Holder extends Component {
    final Vector2 flat = new Vector2();
    Vector3 deep = new Vector3();
    Color tint = Color.WHITE;
    final Rectangle bounds = new Rectangle();
    final Array<Vector2> path = new Array<>();
    final FloatArray samples = new FloatArray();
    final IntMap<String> names = new IntMap<>();
    final ObjectMap<String, Vector2> places = new ObjectMap<>(4);
    final OrderedMap<TimeUnit, Integer> waits = new OrderedMap<>();
    final ObjectIntMap<String> counts = new ObjectIntMap<>(4);
    final ObjectSet<String> seen = new ObjectSet<>(4);
    final OrderedSet<String> line = new OrderedSet<>();

    String play(int seed) {
      Random random = new Random(seed);
      for (int i = 0; i < 40; i++) {
        String key = "key " + random.nextInt(50);
        flat.add(1, 2);
        deep.add(1, 2, 3);
        tint = tint.cpy().mul(0.99f);
        bounds.merge(flat);
        path.add(flat.cpy());
        samples.add(i);
        names.put(random.nextInt(90), key);
        places.put(key, path.peek());
        places.remove("key " + random.nextInt(50));
        waits.put(List.of(TimeUnit.values()).get(random.nextInt(7)), i);
        counts.getAndIncrement(key, 0, 1);
        seen.add(key);
        line.add(key);
        path.get(random.nextInt(path.size)).x++;
      }
      return List.of(
              flat, deep, tint, bounds, path, samples, names, places, waits, counts, seen, line)
          .toString();
    }
  }

  private static World world(com.google.inject.Module codecs) {
    return WorldFactory.of(
            new SnapshotModule(),
            codecs,
            binder -> ComponentBinder.on(binder).noUpdate(Holder.class))
        .create(RunMode.SIMULATION);
  }

  @Test
  void libGdxValuesBehaveAlikeAfterARestoreAndALoad() {
    World world = world(new GdxCodecsModule());
    Holder holder = world.createObject("").add(Holder.class);
    holder.play(1);
    Snapshots snapshots = world.module(Snapshots.class);
    Snapshot snapshot = snapshots.capture();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    world.module(SavedGames.class).save(file);
    String expected = holder.play(2);

    snapshots.restore(snapshot);
    assertThat(holder.play(2)).isEqualTo(expected);
    world.module(SavedGames.class).load(Source.of("game", file.toByteArray()));
    assertThat(snapshots.checksum()).isEqualTo(snapshot.checksum());
    assertThat(world.roots().get(0).require(Holder.class).play(2)).isEqualTo(expected);
    snapshots.restore(snapshot.toBytes());
    assertThat(world.roots().get(0).require(Holder.class).play(2)).isEqualTo(expected);
  }

  @Test
  void hashTableWithoutItsCodecIsRefused() {
    World world = world(binder -> {});
    world.createObject("").add(Holder.class);

    assertThatThrownBy(world.module(Snapshots.class)::capture)
        .hasMessageContainingAll("Holder.places", "GdxCodecsModule");
  }
}
