/** What any thread may ask of a loop: its pace, tasks and inputs. */
@NullMarked
package dev.loopsmith.runtime.core.control;

import org.jspecify.annotations.NullMarked;
