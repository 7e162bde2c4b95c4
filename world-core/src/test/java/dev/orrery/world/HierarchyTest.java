package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HierarchyTest {
  private final World world = Worlds.simulation();
  private final GameObject root = world.createObject("root");

  private List<GameObject> chain(int length) {
    return Stream.iterate(root, parent -> parent.createChild("link")).limit(length).toList();
  }

  @Test
  void anObjectIsActiveOnlyBelowEnabledAncestors() {
    List<GameObject> chain = chain(10);
    chain.get(5).setEnabled(false);
    assertThat(chain).filteredOn(GameObject::isActive).isEqualTo(chain.subList(0, 5));
    chain.get(3).setEnabled(false);
    assertThat(chain).filteredOn(GameObject::isActive).isEqualTo(chain.subList(0, 3));
    chain.get(3).setEnabled(true);
    assertThat(chain).filteredOn(GameObject::isActive).isEqualTo(chain.subList(0, 5));
    assertThat(chain.get(9).isEnabled()).isTrue();
  }

  @Test
  void aChildTakesTheActivityOfItsNewParent() {
    root.setEnabled(false);
    GameObject child = root.createChild("child");
    assertThat(child.isActive()).isFalse();
    child.setParent(null);
    assertThat(child.isActive()).isTrue();
  }

  @Test
  void detachedChildrenSurviveTheirFormerParent() {
    List<GameObject> children = List.of(root.createChild("a"), root.createChild("b"));
    root.children().forEach(child -> child.setParent(null));
    root.destroy();
    assertThat(world.roots()).isEqualTo(children);
  }

  @Test
  void destroyTakesTheSubtreeAndNeverAnAncestor() {
    List<GameObject> chain = chain(4);
    chain.get(1).destroy();
    assertThat(chain).filteredOn(GameObject::isAlive).containsExactly(root);
    assertThat(root.children()).isEmpty();
  }

  @Test
  void childrenKeepTheirOrderUntilItIsSet() {
    GameObject a = root.createChild("a");
    GameObject b = root.createChild("b");
    GameObject c = root.createChild("c");
    a.destroy();
    GameObject d = root.createChild("d");
    assertThat(root.children()).containsExactly(b, c, d);
    d.setSiblingIndex(0);
    assertThat(root.children()).containsExactly(d, b, c);
    d.setSiblingIndex(1);
    b.setSiblingIndex(2);
    assertThat(root.children()).containsExactly(d, c, b);
    assertThatThrownBy(() -> b.setSiblingIndex(3)).hasMessageContaining("numbered 0 to 2");
    assertThatThrownBy(() -> root.setSiblingIndex(0))
        .hasMessageContaining("only children have an order");
  }

  @Test
  void aBadParentIsRefusedWithTheTreeUnchanged() {
    GameObject child = root.createChild("child");
    child.transform().setPosition(1, 2);
    GameObject dead = world.createObject("dead");
    dead.destroy();
    GameObject flat = world.createObject("flat");
    flat.transform().setScale(0, 1);
    Map<GameObject, String> reasons =
        Map.of(
            child,
            "would make a cycle",
            child.createChild("grandchild"),
            "would make a cycle",
            dead,
            "is destroyed",
            Worlds.simulation().createObject("alien"),
            "in another world",
            flat,
            "cannot be inverted");
    reasons.forEach(
        (parent, reason) ->
            assertThatThrownBy(() -> child.setParent(parent))
                .hasMessageContainingAll("\"child\"", parent.name(), reason));
    assertThat(root.children()).containsExactly(child);
    assertThat(child.transform().globalY()).isEqualTo(2);
  }

  @Test
  void nothingRecursesAtADepthOfAHundredThousand() {
    List<GameObject> chain = chain(100_000);
    chain.forEach(link -> link.transform().setPosition(1, 0));
    GameObject leaf = chain.get(chain.size() - 1);
    assertThat(leaf.transform().globalX()).isEqualTo(100_000);

    root.transform().setInterpolated(true).translate(1, 0);
    world.update(1);
    assertThat(leaf.transform().globalX()).isEqualTo(100_001);
    assertThat(root.sendDown("hello") || leaf.sendUp("hello")).isFalse();
    assertThatThrownBy(() -> root.setParent(leaf)).hasMessageContaining("cycle");
    root.setEnabled(false);
    assertThat(leaf.isActive()).isFalse();
    root.destroy();
    assertThat(world.objectCount()).isZero();
  }

  @Test
  void givingAnObjectItsOwnParentAgainKeepsItsPlace() {
    GameObject a = root.createChild("a");
    GameObject b = root.createChild("b");
    a.setParent(root);
    assertThat(root.children()).containsExactly(a, b);
    assertThatThrownBy(() -> a.setSiblingIndex(-1)).hasMessageContaining("numbered 0 to 1");
  }

  @Test
  void aParentScaledToNothingTakesAChildThatKeepsItsLocalTransform() {
    root.transform().setScale(0);
    GameObject child = world.createObject("child");
    child.setParentKeepingLocal(root);
    assertThat(root.children()).containsExactly(child);
  }

  @Test
  void aDeadObjectHasNoRelativesAndTakesNoParent() {
    GameObject ghost = root.createChild("ghost");
    ghost.destroy();
    root.createChild("heir").createChild("grandchild");

    assertThat(ghost.parent()).isNull();
    assertThat(ghost.children()).isEmpty();
    assertThatThrownBy(() -> ghost.setParentKeepingLocal(root))
        .hasMessageContaining("is destroyed");
  }
}
