package dev.orrery.managers;

import static dev.orrery.managers.Data.HEALTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.Data.Health;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A few float columns move by another route than all others, so rows here have both sorts. */
class RowMoveTest {
  record Wide(float a, int b, float c, float d, String e, float f, float g, long h) {
    static Wide of(int n) {
      return new Wide(n, n + 1, n + 2, n + 3, "n" + n, n + 4, n + 5, n + 6L);
    }
  }

  private static final DataType<Wide> WIDE = DataType.of(Wide.class);

  private final World world =
      Worlds.simulation(
          components -> {
            Data.bind(components);
            components.data(Wide.class);
          });
  private final Entities entities = world.module(Entities.class);
  private final DataManager<Wide> wides = entities.manager(WIDE);
  private final DataManager<Health> healths = entities.manager(HEALTH);

  @Test
  void valuesStayWithTheirObjectsThroughAnyAddsRemovesAndDestroys() {
    Random random = new Random(1);
    List<Long> ids = new ArrayList<>();
    Map<Long, Wide> wideOf = new HashMap<>();
    Map<Long, Health> healthOf = new HashMap<>();
    Wide blank = new Wide(0, 0, 0, 0, "", 0, 0, 0);
    for (int turn = 1; turn <= 2000; turn++) {
      if (ids.size() < 40) {
        long spawned = entities.spawn(WIDE);
        ids.add(spawned);
        wideOf.put(spawned, blank);
      }
      Long id = ids.get(random.nextInt(ids.size()));
      switch (random.nextInt(6)) {
        case 0 -> {
          wides.add(id, Wide.of(turn));
          wideOf.put(id, Wide.of(turn));
        }
        case 1 -> {
          healths.add(id, new Health(turn));
          healthOf.put(id, new Health(turn));
        }
        case 2 -> {
          entities.add(id, WIDE);
          wideOf.putIfAbsent(id, blank);
        }
        case 3 -> assertThat(wides.remove(id)).isEqualTo(wideOf.remove(id) != null);
        case 4 -> assertThat(healths.remove(id)).isEqualTo(healthOf.remove(id) != null);
        default -> {
          entities.destroy(id);
          ids.remove(id);
        }
      }
      for (long each : ids) {
        assertThat(wides.get(each)).isEqualTo(wideOf.get(each));
        assertThat(healths.get(each)).isEqualTo(healthOf.get(each));
      }
    }
  }

  @Test
  void anIdWithAnyBitWrongReachesNothing() {
    long id = world.createObject("").id();
    healths.add(id, new Health(1));
    wides.add(id, Wide.of(1));

    for (int bit = 0; bit < Long.SIZE; bit++) {
      long wrong = id ^ (1L << bit);
      assertThat(healths.get(wrong)).isNull();
      assertThat(healths.remove(wrong)).isFalse();
      assertThatThrownBy(() -> healths.add(wrong, new Health(2)))
          .hasMessageContaining("is destroyed");
      entities.destroy(wrong);
    }

    assertThat(healths.get(id)).isEqualTo(new Health(1));
  }
}
