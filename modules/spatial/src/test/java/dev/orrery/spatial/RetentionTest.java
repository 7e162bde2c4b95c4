package dev.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RetentionTest {
  private final World world = WorldFactory.of(new SpatialModule()).create(RunMode.SIMULATION);

  @Test
  void aLeafGivesBackTheRoomOfAPileOfEqualBounds() {
    List<Bounds> pile =
        Stream.generate(() -> world.createObject("").add(Bounds.class)).limit(5000).toList();
    world.update(1);
    Node leaf = pile.get(0).leaf;
    assertThat(leaf.capacity()).isGreaterThanOrEqualTo(5000);

    pile.stream().skip(1).forEach(Bounds::destroy);
    assertThat(leaf.capacity()).isLessThanOrEqualTo(4 * Tree.LEAF_SIZE);
    assertThat(world.module(SpatialIndex.class).query().sphere(0, 0, 0, 1))
        .containsExactly(pile.get(0));
  }

  @Test
  void destroyedBoundsHoldNoOthersAndTheRestFollowTheirOwnerInOrder() {
    GameObject wall = world.createObject("wall");
    List<Bounds> bricks = Stream.generate(() -> wall.add(Bounds.class)).limit(4).toList();
    world.update(1);
    bricks.get(0).destroy();
    bricks.get(2).destroy();
    wall.transform().setPosition(50, 0);

    assertThat(bricks.get(0).nextOfOwner).isNull();
    assertThat(bricks.get(2).previousOfOwner).isNull();
    assertThat(world.module(SpatialIndex.class).query().sphere(50, 0, 0, 1))
        .containsExactly(bricks.get(1), bricks.get(3));
  }
}
