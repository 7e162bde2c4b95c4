/** Opens, keeps and reloads the files that asset paths name. */
@NullMarked
package dev.orrery.world.asset;

import org.jspecify.annotations.NullMarked;
