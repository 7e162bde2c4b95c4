package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SiblingOrderTest {
  private final World world = Worlds.simulation();
  private final GameObject parent = world.createObject("parent");

  @Test
  void childrenKeepTheOrderOfAListThroughAnyChanges() {
    Random random = new Random(3);
    List<GameObject> expected = new ArrayList<>();
    for (int turn = 0; turn < 20_000; turn++) {
      // The number of children swings between none and some hundreds.
      boolean growing = turn / 2500 % 2 == 0;
      int action = random.nextInt(10);
      if (expected.isEmpty() || action < (growing ? 3 : 1)) {
        expected.add(parent.createChild(""));
      } else if (action < 4) {
        expected.remove(random.nextInt(expected.size())).destroy();
      } else {
        GameObject moved = expected.remove(random.nextInt(expected.size()));
        int position = random.nextInt(expected.size() + 1);
        expected.add(position, moved);
        moved.setSiblingIndex(position);
      }
      assertThat(parent.children()).isEqualTo(expected);
    }
  }

  @Test
  void veryManyChildrenCanBePutInTheMiddle() {
    int count = 200_000;
    for (int i = 0; i < count; i++) {
      parent.createChild(String.valueOf(i)).setSiblingIndex(i / 2);
    }

    List<GameObject> children = parent.children();

    assertThat(Stream.of(0, count / 2 - 1, count / 2, count - 1).map(at -> children.get(at).name()))
        .containsExactly("1", "199999", "199998", "0");
    assertThatThrownBy(() -> children.get(0).setSiblingIndex(count))
        .hasMessageContaining("numbered 0 to 199999");
  }
}
