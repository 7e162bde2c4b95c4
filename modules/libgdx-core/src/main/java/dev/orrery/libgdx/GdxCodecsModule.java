package dev.orrery.libgdx;

import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.OrderedSet;
import com.google.inject.AbstractModule;
import dev.orrery.scene.SceneBinder;
import org.jspecify.annotations.Nullable;

/**
 * Lets scenes, snapshots and saved games hold libGDX's {@code ObjectMap}, {@code OrderedMap},
 * {@code ObjectIntMap}, {@code ObjectSet} and {@code OrderedSet}, each with its order of iteration.
 * It needs {@code orrery-scene} on the class path.
 *
 * <pre>{@code
 * WorldFactory.of(new GameModule(), new SnapshotModule(), new GdxCodecsModule());
 * }</pre>
 *
 * <p>libGDX's vectors, {@code Color}, {@code Rectangle}, {@code Array}, and its collections of
 * primitives or with primitive keys are plain classes, and need no codec. Installing this twice is
 * harmless.
 *
 * @since 1.1.0
 */
public final class GdxCodecsModule extends AbstractModule {
  /** Creates the module. */
  public GdxCodecsModule() {}

  // A class literal has no type arguments. Each field gives its own to the stand-in.
  @SuppressWarnings({"rawtypes", "unchecked"})
  @Override
  protected void configure() {
    SceneBinder.on(binder())
        .codec(ObjectMap.class, GdxTables.Entries.class, GdxTables::ofMap, GdxTables.Entries::toMap)
        .codec(
            OrderedMap.class,
            GdxTables.Entries.class,
            GdxTables::ofOrderedMap,
            GdxTables.Entries::toOrderedMap)
        .codec(
            ObjectIntMap.class,
            GdxTables.Counts.class,
            GdxTables::ofIntMap,
            GdxTables.Counts::toMap)
        .codec(ObjectSet.class, GdxTables.Members.class, GdxTables::ofSet, GdxTables.Members::toSet)
        .codec(
            OrderedSet.class,
            GdxTables.Members.class,
            GdxTables::ofOrderedSet,
            GdxTables.Members::toOrderedSet);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GdxCodecsModule;
  }

  @Override
  public int hashCode() {
    return GdxCodecsModule.class.hashCode();
  }
}
