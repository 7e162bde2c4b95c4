/** What a world remembers of the files that its objects and components came from. */
@NullMarked
package dev.orrery.scene.internal.origin;

import org.jspecify.annotations.NullMarked;
