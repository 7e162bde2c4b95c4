package dev.orrery.testkit;

import dev.orrery.managers.DataManager;
import dev.orrery.managers.Entities;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import java.util.List;
import org.assertj.core.api.AbstractObjectAssert;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Assertions about a {@link GameObject}; see {@link WorldAssertions}.
 *
 * <pre>{@code
 * assertThat(turret).hasParent(ship).isAt(10, 0).component(Gun.class).isActive();
 * }</pre>
 *
 * <p>Each check throws {@link AssertionError} if it fails. A destroyed object fails all but {@link
 * #isDestroyed}, so that no check holds merely because the object is gone.
 */
public final class GameObjectAssert extends AbstractObjectAssert<GameObjectAssert, GameObject> {
  private static final float TOLERANCE = 0.001f;

  @SuppressWarnings("NullAway") // AssertJ reports a null subject itself.
  GameObjectAssert(@Nullable GameObject actual) {
    super(actual, GameObjectAssert.class);
  }

  /** Checks that it has not been destroyed. */
  public GameObjectAssert isAlive() {
    isNotNull();
    return check(actual.isAlive(), "be alive", "it is destroyed");
  }

  /** Checks that it has been destroyed. */
  public GameObjectAssert isDestroyed() {
    isNotNull();
    return check(!actual.isAlive(), "be destroyed", "it is alive");
  }

  /** Checks that it and all its ancestors are enabled. */
  public GameObjectAssert isActive() {
    isAlive();
    return check(actual.isActive(), "be active", whyInactive(actual));
  }

  /** Checks that it is alive, but that it or an ancestor is disabled. */
  public GameObjectAssert isInactive() {
    isAlive();
    return check(!actual.isActive(), "be inactive", "it is active");
  }

  /** Checks its name. */
  public GameObjectAssert hasName(String name) {
    isAlive();
    return check(actual.name().equals(name), "be named \"" + name + "\"", "it is not");
  }

  /** Checks that it carries a tag. */
  public GameObjectAssert hasTag(Tag tag) {
    isAlive();
    return check(actual.hasTag(tag), "have the tag " + tag, "its tags are " + actual.tags());
  }

  /** Checks that it does not carry a tag. */
  public GameObjectAssert doesNotHaveTag(Tag tag) {
    isAlive();
    return check(!actual.hasTag(tag), "lack the tag " + tag, "it has it");
  }

  /** Checks its parent; null stands for none. */
  public GameObjectAssert hasParent(@Nullable GameObject parent) {
    isAlive();
    return check(
        actual.parent() == parent,
        "have " + asParent(parent),
        "it has " + asParent(actual.parent()));
  }

  /** Checks that it has exactly these children, in this order. */
  public GameObjectAssert hasChildren(GameObject... children) {
    isAlive();
    List<GameObject> wanted = List.of(children);
    return check(
        actual.children().equals(wanted),
        "have the children " + wanted,
        "it has " + actual.children());
  }

  /** Checks that it has a component of a class or interface, active or not. */
  public GameObjectAssert hasComponent(Class<?> type) {
    isAlive();
    List<String> has = actual.components().stream().map(ComponentAssert::nameOf).toList();
    return check(holds(type), "have a " + type.getSimpleName(), "its components are " + has);
  }

  /** Checks that it has no component of a class or interface. */
  public GameObjectAssert doesNotHaveComponent(Class<?> type) {
    isAlive();
    return check(!holds(type), "have no " + type.getSimpleName(), "it has one");
  }

  /** Checks that it has this value of a data component. */
  public GameObjectAssert hasData(Record value) {
    isAlive();
    Record found = data(value.getClass());
    return check(
        value.equals(found), "have " + value, found == null ? "it has none" : "it has " + found);
  }

  /** Checks that it has a component of a class, and goes on with assertions about the first. */
  public <C extends Component> ComponentAssert<C> component(Class<C> type) {
    hasComponent(type);
    return new ComponentAssert<>(actual.require(type));
  }

  /** Checks that its global x and y are within 0.001 of a point. */
  public GameObjectAssert isAt(float x, float y) {
    isAlive();
    return isAt(x, y, actual.transform().globalPosition(new Vector3f()).z);
  }

  /** Checks that its global position is within 0.001 of a point. */
  public GameObjectAssert isAt(float x, float y, float z) {
    return isNear(new Vector3f(x, y, z), TOLERANCE);
  }

  /** Checks that its global position is within a distance of a point. */
  public GameObjectAssert isNear(Vector3fc point, float distance) {
    isAlive();
    Vector3f at = actual.transform().globalPosition(new Vector3f());
    return check(
        at.distance(point) <= distance,
        "be within " + distance + " of " + text(point),
        "it is at " + text(at));
  }

  static String whyInactive(GameObject object) {
    GameObject disabled = object;
    while (disabled != null && disabled.isEnabled()) {
      disabled = disabled.parent();
    }
    return "object " + disabled + " is disabled";
  }

  private boolean holds(Class<?> type) {
    return actual.get(type) != null || data(type) != null;
  }

  private @Nullable Record data(Class<?> type) {
    Entities entities = actual.world().findModule(Entities.class);
    if (entities != null) {
      for (DataManager<?> manager : entities.dataManagers()) {
        if (type.isAssignableFrom(manager.type().recordClass()) && manager.has(actual.id())) {
          return manager.get(actual.id());
        }
      }
    }
    return null;
  }

  private GameObjectAssert check(boolean holds, String expected, String found) {
    if (!holds) {
      failWithMessage("Expected object %s to %s, but %s.", actual, expected, found);
    }
    return this;
  }

  private static String asParent(@Nullable GameObject parent) {
    return parent == null ? "no parent" : "the parent " + parent;
  }

  private static String text(Vector3fc point) {
    return "(" + point.x() + ", " + point.y() + ", " + point.z() + ")";
  }
}
