package dev.orrery.tiled.internal.read;

import dev.orrery.draw.ImageSize;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetSource;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where a map's files come from.
 *
 * @param imageSizes gives null for an image whose size cannot be told
 * @param confined whether a path that is absolute, or leads above the top folder, is an error
 */
public record MapFiles(
    AssetSource source, Function<AssetPath, @Nullable ImageSize> imageSizes, boolean confined) {}
