package dev.orrery.managers;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.orrery.world.Tag;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of data types, component classes and tags, to spawn, add, remove or ask for. A
 * {@link DataType} is itself a set, with one member.
 *
 * <pre>{@code
 * static final ComponentSet SPARK = POSITION.and(VELOCITY).and(new Tag("spark"));
 *
 * long[] sparks = entities.spawn(SPARK, 500);
 * }</pre>
 *
 * <p>A set belongs to no world. Keep one that is used every step in a constant.
 */
public sealed class ComponentSet permits DataType {
  /** The empty set. */
  public static final ComponentSet EMPTY = new ComponentSet(List.of());

  /** Record classes, other classes and tags, in the order given. */
  final List<Object> members;

  private final int hash;

  ComponentSet(List<Object> members) {
    this.members = members;
    this.hash = members.stream().mapToInt(Object::hashCode).sum();
  }

  /**
   * The set of one component class. In a query it may be a superclass or an interface.
   *
   * @throws IllegalArgumentException if the class is a record; use its {@link DataType} instead
   */
  @CheckReturnValue
  public static ComponentSet ofClass(Class<?> componentClass) {
    if (componentClass.isRecord()) {
      throw new IllegalArgumentException(
          "%s is a record, and data components are named by their DataType. Use DataType.of(%s.class),"
                  .formatted(componentClass.getName(), componentClass.getSimpleName())
              + " or the TYPE constant of its generated manager.");
    }
    return new ComponentSet(List.of(componentClass));
  }

  /** The set of one tag. */
  @CheckReturnValue
  public static ComponentSet ofTag(Tag tag) {
    return new ComponentSet(List.of(tag));
  }

  /** The union of this set and another. */
  @CheckReturnValue
  public final ComponentSet and(ComponentSet other) {
    return new ComponentSet(
        Stream.concat(members.stream(), other.members.stream()).distinct().toList());
  }

  /**
   * This set and a component class.
   *
   * @throws IllegalArgumentException if the class is a record; use its {@link DataType} instead
   */
  @CheckReturnValue
  public final ComponentSet and(Class<?> componentClass) {
    return and(ofClass(componentClass));
  }

  /** This set and a tag. */
  @CheckReturnValue
  public final ComponentSet and(Tag tag) {
    return and(ofTag(tag));
  }

  /** Sets are equal if they have the same members, in any order. */
  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof ComponentSet that
        && members.size() == that.members.size()
        && members.containsAll(that.members);
  }

  @Override
  public final int hashCode() {
    return hash;
  }

  @Override
  public final String toString() {
    return members.stream()
        .map(member -> member instanceof Class<?> type ? type.getSimpleName() : "#" + member)
        .collect(Collectors.joining(" and "));
  }
}
