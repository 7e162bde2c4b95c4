package dev.orrery.managers.registration;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Inject;
import dev.orrery.managers.Column;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import org.junit.jupiter.api.Test;

class TypedWorldTest {

  record Spark(int heat) {}

  record Cold() {}

  static final class Game extends TypedWorld {
    @Inject
    Game(Entities entities) {
      super(entities);
    }
  }

  private static final DataType<Spark> SPARK = DataType.of(Spark.class);
  private static final DataType<Cold> COLD = DataType.of(Cold.class);

  private final World world =
      Guice.createInjector(
              binder -> {
                ComponentBinder.on(binder).data(Spark.class);
                ComponentBinder.on(binder).data(Cold.class);
                WorldBinder.on(binder).module(Game.class);
              })
          .getInstance(WorldFactory.class)
          .create(RunMode.SIMULATION);
  private final Game game = world.module(Game.class);

  @Test
  void aViewAddsAndRemovesSets() {
    long id = game.spawn(SPARK);
    game.add(id, COLD);
    game.remove(id, SPARK);
    assertThat(game.has(id, COLD)).isTrue();
    assertThat(game.has(id, SPARK)).isFalse();
  }

  @Test
  void aViewSpawnsAndDespawnsSinglyInBatchesAndByQuery() {
    Column<int[]> heat = SPARK.column("heat", int[].class);
    long hot = game.spawn(SPARK, 1, chunk -> chunk.write(heat)[chunk.start()] = 9)[0];
    game.despawn(game.spawn(SPARK));
    game.despawn(game.spawn(SPARK, 3));
    game.spawn(COLD, 2);
    game.despawn(game.query(COLD));

    assertThat(world.objectCount()).isOne();
    assertThat(game.entities().manager(SPARK).get(hot)).isEqualTo(new Spark(9));
  }
}
