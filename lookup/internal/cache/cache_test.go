package cache

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slidedb/slidedb/lookup/internal/clock"
	"github.com/slidedb/slidedb/lookup/internal/memory"
)

type table struct {
	io.Closer
	name string
}

// planOf has large tables that pay after 100 nodes.
func planOf(buildMegabytes int, build func(context.Context) error) Plan[table] {
	recipe := Recipe[table]{
		Title: "the toy", Name: "toy", FileMegabytes: 1, BuildMegabytes: buildMegabytes,
		Build: func(ctx context.Context, _ Progress) (table, error) { return table{name: "large"}, build(ctx) },
	}
	return Plan[table]{
		Small: func() table { return table{name: "small"} }, Large: func() Recipe[table] { return recipe },
		OpeningNodes: 10, NodesPerMegabyte: 100,
	}
}

func TestLargeTablesAreBuiltOnlyWhenTheyPayAndFit(t *testing.T) {
	const petabyte = 1e9
	for name, c := range map[string]struct {
		frugal           bool
		megabytes, nodes int
		want             string
		notices          []string
	}{
		"little work":   {false, 1, 30, "small", nil},
		"much work":     {false, 1, 500, "large", []string{"Building the toy in memory"}},
		"frugal":        {true, 1, 500, "small", nil},
		"little memory": {false, petabyte, 500, "small", []string{"Going on with small tables"}},
	} {
		var notices []string
		cache := New(Options{Frugal: c.frugal, Notice: func(text string) { notices = append(notices, text) }})
		var got string
		err := TiersOf(cache, "toy", planOf(c.megabytes, context.Context.Err)).Run(t.Context(), func(t table, spend func(uint64) error) error {
			for range c.nodes {
				if spend == nil {
					break
				}
				if err := spend(1); err != nil {
					return err
				}
			}
			got = t.name
			return nil
		})
		if err != nil || got != c.want || !slices.EqualFunc(notices, c.notices, strings.HasPrefix) {
			t.Errorf("%s: the %s tables, %v, and the notices %q", name, got, err, notices)
		}
	}
	if _, err := Get(t.Context(), New(Options{}), planOf(petabyte, nil).Large()); !errors.Is(err, memory.ErrShort) {
		t.Errorf("with no smaller tables: %v", err)
	}
}

func TestBuildingDoesNotCountAgainstATimeLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, release := clock.Limit(t.Context(), time.Second, io.EOF)
		defer release()
		slowly := func(ctx context.Context) error {
			time.Sleep(time.Hour)
			return ctx.Err()
		}
		if _, err := Get(ctx, New(Options{}), planOf(1, slowly).Large()); err != nil || ctx.Err() != nil {
			t.Errorf("building gave %v, and then the context %v", err, ctx.Err())
		}
		time.Sleep(2 * time.Second)
		if !errors.Is(context.Cause(ctx), io.EOF) {
			t.Error("the clock did not go on")
		}
	})
}
