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
 */
public record MapFiles(AssetSource source, Function<AssetPath, @Nullable ImageSize> imageSizes) {}
