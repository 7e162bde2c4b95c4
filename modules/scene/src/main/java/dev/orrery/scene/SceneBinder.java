package dev.orrery.scene;

import com.google.inject.Binder;
import com.google.inject.TypeLiteral;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.multibindings.OptionalBinder;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.conversion.Codec;
import dev.orrery.scene.internal.conversion.FormerName;
import dev.orrery.scene.internal.conversion.Migration;
import dev.orrery.scene.internal.conversion.NamedComparator;
import dev.orrery.scene.internal.conversion.Subtype;
import dev.orrery.world.Component;
import dev.orrery.world.FormerNames;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Adds codecs, subtypes, comparators and migrations, and sets the asset root and limits, from any
 * Guice module.
 *
 * <pre>{@code
 * SceneBinder.on(binder())
 *     .assetRoot(AssetRoot.folder(Path.of("assets")))
 *     .codec(URI.class, String.class, URI::toString, URI::create);
 * }</pre>
 *
 * <p>Using it installs {@link SceneModule}.
 */
public final class SceneBinder {
  private final Binder binder;

  private SceneBinder(Binder binder) {
    this.binder = binder.skipSources(SceneBinder.class);
    binder.install(new SceneModule());
  }

  /** Returns a binder that adds its bindings to a Guice module's. */
  public static SceneBinder on(Binder binder) {
    return new SceneBinder(binder);
  }

  /**
   * Makes a type savable by converting it to and from a savable type, its stand-in. A second codec
   * for one type fails when the injector is created.
   *
   * <pre>{@code
   * record Xy(float x, float y) {}
   *
   * scenes.codec(Point.class, Xy.class, p -> new Xy(p.x, p.y), xy -> new Point(xy.x(), xy.y()));
   * }</pre>
   *
   * <p>The stand-in is what gets saved, copied, compared and shown in an editor, so it must carry
   * the whole value. It may be any savable type, references included. Neither function sees null. A
   * codec applies to fields declared with exactly its type, and takes precedence over built-in
   * handling.
   *
   * <p>If both classes are generic and have as many type parameters, the stand-in gets the field's
   * type arguments: with {@code List.class} for {@code Bag.class}, a {@code Bag<Item>} is saved as
   * a {@code List<Item>}.
   *
   * @param decode makes a new value; what it throws is reported as a problem of the file
   */
  public <T, S> SceneBinder codec(
      Class<T> type, Class<S> standIn, Function<T, S> encode, Function<S, T> decode) {
    Multibinder.newSetBinder(binder, new TypeLiteral<Codec<?, ?>>() {})
        .addBinding()
        .toInstance(new Codec<>(type, standIn, encode, decode));
    return this;
  }

  /**
   * Raises the version of a component, record or resource by one, and says how to read the version
   * before.
   *
   * <pre>{@code
   * scenes.migration(Spinner.class, 1, fields -> {
   *   Value degrees = fields.get("degrees");
   *   return degrees == null
   *       ? fields
   *       : fields.without("degrees").with("speed", Value.of(degrees.asFloat() / 57.29578f));
   * });
   * }</pre>
   *
   * <p>A type starts at version 1. Any field may be absent: an override holds only those that it
   * changes. For a plain rename, use {@link FormerNames}. A missing or repeated version fails when
   * the injector is created.
   *
   * @param from the version that {@code step} reads
   * @param step returns the fields as version {@code from + 1} has them
   */
  public SceneBinder migration(Class<?> type, int from, UnaryOperator<Value> step) {
    Multibinder.newSetBinder(binder, Migration.class)
        .addBinding()
        .toInstance(new Migration(type, from, step));
    return this;
  }

  /**
   * Lets a field hold an instance of a class that extends or implements the field's declared type.
   * The subclasses of a sealed type need no registration. A file can name no other class.
   *
   * <pre>{@code
   * scenes.subtype(Sword.class).subtype(Potion.class);   // for a List<Item>
   * }</pre>
   *
   * @param type a record, or a class that is not abstract
   * @throws IllegalArgumentException if the class is abstract, an enum or a component
   * @since 1.1.0
   */
  public SceneBinder subtype(Class<?> type) {
    if (Modifier.isAbstract(type.getModifiers())
        || type.isEnum()
        || Component.class.isAssignableFrom(type)) {
      throw new IllegalArgumentException(
          type.getName()
              + " cannot be a subtype. Register each record or plain class that a field may hold.");
    }
    Multibinder.newSetBinder(binder, Subtype.class).addBinding().toInstance(new Subtype(type));
    return this;
  }

  /**
   * Names a comparator, so that a sorted collection that has it can be saved wherever it is. The
   * comparator that a field's initializer gives needs no name.
   *
   * <pre>{@code
   * scenes.comparator("soonest first", Job.BY_DUE_TIME);   // for a Map<String, PriorityQueue<Job>>
   * }</pre>
   *
   * @param name the name in files; two comparators of one name fail when the first world is created
   * @since 1.1.0
   */
  public SceneBinder comparator(String name, Comparator<?> comparator) {
    Multibinder.newSetBinder(binder, NamedComparator.class)
        .addBinding()
        .toInstance(
            new NamedComparator(
                Objects.requireNonNull(name, "name"),
                Objects.requireNonNull(comparator, "comparator")));
    return this;
  }

  /**
   * Lets files use an old name for a registered component, message or event. It does what {@link
   * FormerNames} does, for a class that you cannot annotate, such as a library's that replaces your
   * own.
   *
   * <pre>{@code
   * scenes.formerName(TimedDeath.class, "Fuse");
   * }</pre>
   *
   * @since 1.1.0
   */
  public SceneBinder formerName(Class<?> type, String name) {
    Multibinder.newSetBinder(binder, FormerName.class)
        .addBinding()
        .toInstance(new FormerName(type, name));
    return this;
  }

  /**
   * Sets where every world finds scenes, prefabs and other assets. Without this, it is the top of
   * the class path.
   */
  public SceneBinder assetRoot(AssetRoot root) {
    OptionalBinder.newOptionalBinder(binder, AssetRoot.class).setBinding().toInstance(root);
    return this;
  }

  /** Replaces {@link Limits#DEFAULT}. */
  public SceneBinder limits(Limits limits) {
    OptionalBinder.newOptionalBinder(binder, Limits.class).setBinding().toInstance(limits);
    return this;
  }
}
