package dev.orrery.scene;

import com.google.inject.Binder;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.multibindings.OptionalBinder;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.property.Codec;
import dev.orrery.scene.property.Migration;

/**
 * Adds codecs and migrations, and sets the asset root and limits, from any Guice module.
 *
 * <pre>{@code
 * SceneBinder.on(binder())
 *     .assetRoot(AssetRoot.folder(Path.of("assets")))
 *     .codec(new Codec<>(URI.class, String.class, URI::toString, URI::create));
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

  public static SceneBinder on(Binder binder) {
    return new SceneBinder(binder);
  }

  /** Makes a type savable. A type can have one codec. */
  public SceneBinder codec(Codec<?, ?> codec) {
    Multibinder.newSetBinder(binder, SceneModule.CODEC).addBinding().toInstance(codec);
    return this;
  }

  /** Raises a type's version by one, and says how to read the version before. */
  public SceneBinder migration(Migration migration) {
    Multibinder.newSetBinder(binder, Migration.class).addBinding().toInstance(migration);
    return this;
  }

  /** Sets where prefabs are found. Without this, it is the top of the class path. */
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
